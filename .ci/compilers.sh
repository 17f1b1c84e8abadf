# shellcheck shell=bash
# Installs what `cargo test` needs beyond Rust, in the shell that sources this.

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

from_debian() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

as_root dpkg --add-architecture i386
as_root apt-get update -qq
# The 32-bit C library may upgrade the 64-bit one, which must not happen later under a running linker.
from_debian build-essential libc6:i386
