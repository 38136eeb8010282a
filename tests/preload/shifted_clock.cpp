// Preloaded into a program, moves its wall clock by SHIFTED_CLOCK_SECONDS, so that real tools can run on the
// dates of a story. Other clocks stay as they are: libfaketime, which moves those too, makes Python's timed
// waits hang.

#include <cstdlib>
#include <ctime>

#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

namespace {

int readShifted(clockid_t clock, timespec *time)
{
    const auto status = static_cast<int>(syscall(SYS_clock_gettime, clock, time));
    static const char *const shift = std::getenv("SHIFTED_CLOCK_SECONDS");
    if (status == 0 && clock == CLOCK_REALTIME && shift)
        time->tv_sec += std::strtoll(shift, nullptr, 10);
    return status;
}

} // namespace

// The labels give each the name of the C function that it stands before.
int readClock(clockid_t clock, timespec *time) asm("clock_gettime");
int readTimeOfDay(timeval *time, void *zone) asm("gettimeofday");
time_t readSeconds(time_t *copy) asm("time");

int readClock(clockid_t clock, timespec *time)
{
    return readShifted(clock, time);
}

int readTimeOfDay(timeval *time, void * /*zone*/)
{
    timespec exact{};
    const int status = readShifted(CLOCK_REALTIME, &exact);
    *time = {exact.tv_sec, exact.tv_nsec / 1000};
    return status;
}

time_t readSeconds(time_t *copy)
{
    timespec exact{};
    readShifted(CLOCK_REALTIME, &exact);
    if (copy)
        *copy = exact.tv_sec;
    return exact.tv_sec;
}
