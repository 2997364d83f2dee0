#!/bin/sh
# Runs a command in a network namespace that has only loopback. act opens a socket towards the internet as it starts.
set -eu
PATH="$PATH:/usr/sbin:/sbin"
for program in unshare ip; do
  command -v "$program" >/dev/null || { echo "The workflow tests need Linux and $program (util-linux, iproute2)." >&2; exit 2; }
done
[ "$(id -u)" = 0 ] || user=--map-root-user
exec unshare ${user:-} --net sh -c 'ip link set lo up && exec "$@"' sh "$@"
