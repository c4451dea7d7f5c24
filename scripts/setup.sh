# shellcheck shell=bash
# What ./run, ./run-tests and .ci/run share. The set-up writes to standard error only and never reads
# standard input, which belongs to the program that runs afterwards.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

say() {
    printf '%s\n' "$@" >&2
}

# missing_packages LIST...: the packages of these lists in scripts/packages that are not installed.
missing_packages() {
    local list package
    for list; do
        while read -r package; do
            [[ -z $package || $package == '#'* ]] && continue
            [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || echo "$package"
        done <"$root/scripts/packages/$list.txt"
    done
}

# install_packages LIST...
# Where it cannot install it says what is needed and goes on, because that may be there by other means.
install_packages() {
    local missing apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    read -ra missing <<<"$(missing_packages "$@" | tr '\n' ' ')"
    ((${#missing[@]})) || return 0
    if ! command -v apt-get >/dev/null; then
        say "There is no apt here. If the build fails, install your system's versions of these Debian packages:" \
            "  ${missing[*]}"
        return
    fi
    say "Installing the Debian packages that are missing:" "  ${missing[*]}"
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    # One unreachable source fails the update, but need not stop the installation.
    "${apt[@]}" update || true
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" ||
        say "They could not be installed. If the build fails, run this as root:" "  apt-get install ${missing[*]}"
} >&2 </dev/null

# build PRESET TARGET
build() (
    cd "$root" || exit
    local preset=$1 target=$2 folder=build/$1
    [[ $preset == tests ]] && folder=build/release
    # Compiling each module as one unit reads the libraries' headers once, not once for every file.
    local configure=(cmake --preset "$preset" --log-level=WARNING -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
    # CMake's cache is of no use once the project's folder has been moved or copied.
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" || configure+=(--fresh)
    "${configure[@]}" && cmake --build "$folder" --target "$target"
) >&2 </dev/null

# fetch_sources FOLDER PACKAGE...: unpacks the sources of these Debian packages into FOLDER/PACKAGE.
# It uses a copy of the system's list of archives, so it needs no root and changes no setting.
fetch_sources() (
    local folder=$1 list package
    [[ -d $folder/${!#} ]] && exit
    rm -rf "$folder" && mkdir -p "$folder"/apt/{archives,lists/partial} && cd "$folder/apt" || exit
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [[ -f $list ]] && sed -E '/^deb-src/d; s/^deb\b/deb-src/; s/^Types:.*/Types: deb-src/' "$list" >"archives/${list##*/}"
    done
    local apt=(apt-get -q -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/archives"
        -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD" -o APT::Sandbox::User=root)
    "${apt[@]}" update || true
    for package in "${@:2}"; do
        "${apt[@]}" source "$package" && mv "$package"-*/ "../$package" || exit
    done
    rm -rf "$folder/apt"
) >&2 </dev/null

# install_page_tools: what the preset `web` needs besides Debian's packages.
install_page_tools() {
    local web=$root/apps/web
    # Node from another source will do, and Debian's npm would conflict with it.
    command -v npm >/dev/null || install_packages node
    fetch_sources "$root/build/web/sources" cmark utf8proc || return
    [[ $web/node_modules/.package-lock.json -nt $web/package-lock.json ]] ||
        npm ci --prefix "$web" --ignore-scripts --no-audit --no-fund
} >&2 </dev/null

# set_up PRESET TARGET LIST...: installs and builds, or ends the script.
# It takes turns with other calls, so that both ends of `./run solve | ./run check` can start at once.
set_up() {
    mkdir -p "$root/build" || exit 2
    (
        if command -v flock >/dev/null; then flock 9; fi
        install_packages "${@:3}"
        [[ $1 != web ]] || install_page_tools || exit
        build "$1" "$2"
    ) 9>"$root/build/lock" && return
    say "The build failed; the messages above say why."
    exit 2
}

# run_tests FOLDER [CTEST ARGUMENTS...]
run_tests() {
    ctest --test-dir "$root/build/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --no-tests=error \
        --output-on-failure --progress "${@:2}"
}
