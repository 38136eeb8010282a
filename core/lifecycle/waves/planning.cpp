#include "lifecycle/waves/planning.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace plumbline {
namespace {

using Needs = std::vector<std::vector<int>>;

/// Tarjan's algorithm, without recursion, as a chain of tables can be long. A group comes after those that it
/// needs.
std::vector<std::vector<int>> inseparableGroups(const Needs &needs, const std::vector<int> &starts)
{
    constexpr int unseen = -1;
    constexpr int grouped = std::numeric_limits<int>::max();
    std::vector<int> order(needs.size(), unseen);
    std::vector<int> lowest(needs.size());
    std::vector<int> open;
    std::vector<std::pair<int, size_t>> path;
    std::vector<std::vector<int>> groups;
    int seen = 0;
    const auto enter = [&](int item) {
        order[item] = lowest[item] = seen++;
        open.push_back(item);
        path.emplace_back(item, 0);
    };
    for (const int start : starts) {
        if (order[start] == unseen)
            enter(start);
        while (!path.empty()) {
            const int item = path.back().first;
            if (const size_t next = path.back().second++; next < needs[item].size()) {
                if (const int needed = needs[item][next]; order[needed] == unseen)
                    enter(needed);
                else
                    lowest[item] = std::min(lowest[item], order[needed]);
                continue;
            }
            path.pop_back();
            if (!path.empty())
                lowest[path.back().first] = std::min(lowest[path.back().first], lowest[item]);
            if (lowest[item] != order[item])
                continue;
            for (std::vector<int> &group = groups.emplace_back(); order[item] != grouped; open.pop_back()) {
                group.push_back(open.back());
                order[open.back()] = grouped;
            }
        }
    }
    return groups;
}

Needs inputsOfItems(const Inventory &inventory)
{
    QHash<QString, int> objects;
    for (int item = 0; item < inventory.size(); ++item) {
        if (!inventory[item].isReader)
            objects.insert(inventory[item].object.name, item);
    }
    Needs needs(inventory.size());
    for (int item = 0; item < inventory.size(); ++item) {
        for (const QString &input : inventory[item].inputs) {
            if (objects.contains(input))
                needs[item].push_back(objects[input]);
        }
    }
    return needs;
}

/// Readers first, so that what one is built from stays close together; but those that move money after all
/// else.
std::vector<int> startingOrder(const Inventory &inventory, const std::vector<std::vector<int>> &inputsFirst,
                               const Needs &inputs)
{
    std::vector<bool> isPaidFrom(inventory.size());
    std::vector<int> starts;
    for (auto group = inputsFirst.rbegin(); group != inputsFirst.rend(); ++group) {
        for (const int item : *group) {
            isPaidFrom[item] = isPaidFrom[item] || inventory[item].movesMoney;
            for (const int input : inputs[item])
                isPaidFrom[input] = isPaidFrom[input] || isPaidFrom[item];
            starts.push_back(item);
        }
    }
    std::ranges::sort(starts, {}, [&](int item) {
        return std::tuple(bool(isPaidFrom[item]), !inventory[item].isReader, item);
    });
    return starts;
}

} // namespace

QList<PlannedWave> planWaves(const Inventory &inventory, qsizetype size)
{
    const Needs inputs = inputsOfItems(inventory);
    std::vector<int> all(inventory.size());
    std::iota(all.begin(), all.end(), 0);
    const auto inputsFirst = inseparableGroups(inputs, all);
    std::vector<size_t> rank(inventory.size());
    for (size_t place = 0; place < inputsFirst.size(); ++place) {
        for (const int item : inputsFirst[place])
            rank[item] = place;
    }

    // A reader's inputs need the reader as it needs them, which makes them one group.
    Needs needs = inputs;
    for (const int item : all) {
        for (const int input : inventory[item].isReader ? inputs[item] : std::vector<int>())
            needs[input].push_back(item);
    }

    QList<PlannedWave> waves;
    std::vector<qsizetype> waveOf(inventory.size());
    for (std::vector<int> &group : inseparableGroups(needs, startingOrder(inventory, inputsFirst, inputs))) {
        const auto objects =
            std::ranges::count_if(group, [&](int item) { return !inventory[item].isReader; });
        if (objects == 0)
            continue;
        if (waves.isEmpty() || waves.last().objects.size() + objects > size)
            waves.emplace_back();
        std::ranges::sort(group, {}, [&](int item) { return rank[item]; });
        PlannedWave &wave = waves.last();
        for (const int item : group)
            waveOf[item] = waves.size() - 1;
        for (const int item : group) {
            if (inventory[item].isReader)
                wave.readers << inventory[item].object.name;
            else
                wave.objects << inventory[item].object;
            for (const int input : inputs[item]) {
                if (waveOf[input] != waveOf[item] && !wave.after.contains(waveOf[input]))
                    wave.after << waveOf[input];
            }
        }
        std::ranges::sort(wave.after);
    }
    return waves;
}

} // namespace plumbline
