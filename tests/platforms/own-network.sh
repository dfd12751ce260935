#!/usr/bin/env bash
# Runs a command in a network of its own, like that of a laptop with VirtualBox. Nothing gets in or out.
exec unshare --map-root-user --net sh -ec '
  ip link add wlan0 type veth peer name vboxnet0
  ip address add 192.168.56.1/24 dev vboxnet0
  ip address add 192.168.1.20/24 dev wlan0
  for adapter in lo vboxnet0 wlan0; do ip link set "$adapter" up; done
  exec "$@"
' sh "$@"
