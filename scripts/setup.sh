# shellcheck shell=bash
# Sourced by the other scripts. Each function installs only what is missing, and keeps off standard
# input and output, which belong to the agent in scripts/run.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
tools=$root/.tools

fail() {
  echo "${0##*/}: $*" >&2
  exit 2
}

on_debian_12() { grep -qsx VERSION_CODENAME=bookworm /etc/os-release; }

has() { command -v "$1" >/dev/null; }

# need_packages PACKAGE...
need_packages() {
  if ! has apt-get; then
    echo "${0##*/}: no apt-get here, so assuming that these are installed: $*" >&2
    return
  fi
  local package installed missing=() as_root=()
  # shellcheck disable=SC2016 # The fields are dpkg's.
  installed=$(dpkg-query --show --showformat='${Package}=${db:Status-Status} ' "$@" 2>/dev/null) || :
  for package; do
    [[ " $installed" == *" $package=installed "* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  if ((EUID != 0)); then
    has sudo || fail "packages are missing. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive
    apt-get -qq -o DPkg::Lock::Timeout=300)
  # One unreachable source is no reason to stop: the install fails if it mattered.
  "${apt[@]}" update </dev/null >&2 || :
  "${apt[@]}" install --no-install-recommends "${missing[@]}" </dev/null >/dev/null
}

need_build_packages() {
  # Debian 12's default Boost is too old; later releases have a recent one.
  local boost=
  if on_debian_12; then boost=1.81; fi
  need_packages g++ cmake ninja-build ccache mold pkg-config ca-certificates \
    "libboost$boost-dev" "libboost-json$boost-dev" libssl-dev libtomlplusplus-dev libspdlog-dev \
    libfmt-dev libseccomp-dev libyaml-cpp-dev zlib1g-dev libbrotli-dev libzstd-dev libnghttp2-dev "$@"
  # The program embeds the libraries of the editor's page.
  need_npm launcher/editor/web
}

# What building with STASHBASE_TESTS needs, and any further packages.
need_test_build_packages() { need_build_packages libgtest-dev libgmock-dev "$@"; }

# need_conda NAME VERSION: installs a conda-forge package as .tools/NAME.
need_conda() {
  compgen -G "$tools/$1/conda-meta/$1-$2.*" >/dev/null && return
  has micromamba || fail "$1 $2 comes from conda-forge: install micromamba, then run this again"
  echo "Installing $1 $2" >&2
  rm -rf "${tools:?}/$1"
  micromamba create --quiet --yes --prefix "$tools/$1" --override-channels --channel conda-forge \
    "$1=$2" </dev/null >&2
}

# Debian's Node.js is older than proxy support in fetch, and than the benchmark's peers accept.
need_recent_node() { need_conda nodejs 24; }

# need_npm FOLDER: installs what FOLDER/package.json lists, under .tools with the folder's name.
need_npm() {
  local target=$tools/${1##*/}
  cmp -s "$root/$1/package.json" "$target/installed.json" && return
  # The tests look for Node.js in the system's folders only.
  PATH=/usr/local/bin:/usr/bin has npm || need_packages nodejs npm
  echo "Installing the packages of $1/package.json" >&2
  mkdir -p "$target"
  cp "$root/$1/package.json" "$target"
  npm install --prefix "$target" --no-package-lock --no-audit --no-fund --loglevel=error \
    </dev/null >&2
  cp "$target/package.json" "$target/installed.json"
}

# offer_apparmor_profile PROGRAM [ARGUMENT OF THE RUN...]: asks at the terminal, if the run needs it.
# Whatever the answer, the run goes on, and says itself what it lacks.
offer_apparmor_profile() {
  local program argument profile answer target=/etc/apparmor.d/stashbase
  program=$(readlink -f "$1")
  for argument in "${@:2}"; do
    case $argument in
      --) break ;;
      --no-sandbox | --backend=landlock | landlock) return 0 ;;
    esac
  done
  grep -qsx 1 /proc/sys/kernel/apparmor_restrict_unprivileged_userns || return 0
  # In AppArmor's patterns, other characters would name more than this one file.
  [[ $program =~ ^[[:alnum:]/._+\ -]+$ && -t 0 && -t 2 ]] || return 0
  if ((EUID == 0)) || ! has sudo || grep -qsF "\"$program\"" "$target"; then return 0; fi

  profile=$(<"$root/packaging/apparmor/stashbase")
  cat >&2 <<END
AppArmor keeps stashbase from making its sandbox here. The profile $target
would let $program create user namespaces,
and with it whatever it starts or is put in its place.
END
  read -rp "Install it with sudo? [y/N] " answer || return 0
  [[ ${answer,,} == y || ${answer,,} == yes ]] || return 0
  sudo tee "$target" <<<"${profile/\/usr\/local\/bin\/stashbase/$program}" >/dev/null &&
    sudo apparmor_parser -r "$target" </dev/null >&2 ||
    echo "${0##*/}: the profile could not be installed" >&2
}

# configure FOLDER [CMAKE OPTION...]
configure() {
  cmake -S "$root" -B "$root/$1" -G Ninja --log-level=WARNING "${@:2}" </dev/null >/dev/null
}

# build FOLDER [TARGET...]: shows progress only on a terminal.
build() {
  local quiet=(--quiet)
  [[ -t 2 ]] && quiet=()
  (cd "$root/$1" && ninja -j "$(nproc)" "${quiet[@]}" "${@:2}") </dev/null 2>&1 |
    sed -uE '/Re-checking globbed|no work to do|GLOB mismatch/d' >&2
}
