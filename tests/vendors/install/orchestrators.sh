# shellcheck shell=bash disable=SC2154
# Installs Dagster, Airflow 3 and Prefect, each in an environment of its own, and exports where they are.

# install_orchestrator NAME: prints the folder of its programs.
install_orchestrator() (
    requirements=$root/tests/vendors/install/$1-requirements.txt
    venv=$cache/orchestrators/$1-$({ python3 --version && cat "$requirements"; } | sha256sum | cut -c 1-16)
    mkdir -p "$cache/orchestrators"
    exec 8>"$venv.lock"
    flock 8
    if [[ ! -e $venv/complete ]]; then
        say "Installing $1 into $venv"
        use_python_tools "$root/tests/vendors/install/uv-requirements.txt"
        # uv reads none of pip's settings.
        index=${PIP_INDEX_URL:-$(pip config get global.index-url 2>/dev/null || true)}
        rm -rf "$venv"
        python3 -m venv --without-pip "$venv" || exit
        UV_NATIVE_TLS=1 uv pip install --quiet --no-cache --python "$venv/bin/python" \
            ${index:+--default-index "$index"} --requirement "$requirements" || exit
        touch "$venv/complete"
    fi
    printf '%s\n' "$venv/bin"
)

PLUMBLINE_TEST_DAGSTER=$(install_orchestrator dagster)
PLUMBLINE_TEST_AIRFLOW=$(install_orchestrator airflow)
PLUMBLINE_TEST_PREFECT=$(install_orchestrator prefect)
export PLUMBLINE_TEST_DAGSTER PLUMBLINE_TEST_AIRFLOW PLUMBLINE_TEST_PREFECT

# The tools that Dagster runs in the royalties story.
PLUMBLINE_TEST_ROYALTIES=$(install_orchestrator royalties)
export PLUMBLINE_TEST_ROYALTIES
