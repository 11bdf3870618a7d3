#!/bin/bash
# The first process of a machine, in its own mount, network, pid, ipc and uts namespaces. Its root is a tmpfs, and all
# that it sees of the real machine is read-only.
#   boot.sh NAME SCRATCH DEBIAN NODE [SOURCE TARGET]...
# SCRATCH is a tmpfs that the machines share. DEBIAN has unpacked packages. Each SOURCE is mounted at its TARGET.
set -euo pipefail
[ $$ = 1 ] || { echo 'this must be the first process of new namespaces' >&2; exit 1; }
name=$1 scratch=$2 debian=$3 node=$4
shift 4
root=$scratch/roots/$name
mkdir -p "$root"
mount -t tmpfs -o mode=755 root "$root"
cd "$root"
mkdir -p usr etc/{pam.d,ssh} dev/{pts,shm} proc sys run/sshd tmp root home var/{lib,log} shared old
chmod 1777 tmp

bind_read_only() {
  if [ -d "$1" ]; then mkdir -p "$2"; elif [ ! -e "$2" ]; then install -D /dev/null "$2"; fi
  mount --bind "$1" "$2"
  mount -o remount,bind,ro "$2"
}
mount -t overlay -o "ro,lowerdir=$debian/usr:/usr" usr usr
# No machine has Node.
case $node in /usr/*) bind_read_only /dev/null ".$node" ;; esac
while [ $# -gt 0 ]; do bind_read_only "$1" ".$2" && shift 2; done
mount --bind "$scratch/shared" shared
for folder in bin sbin lib lib64; do ln -s "usr/$folder" "$folder"; done
ln -s /run var/run

cp -a /etc/{alternatives,ld.so.cache} etc/
cp -L /etc/os-release etc/
printf '%s\n' root:x:0:0::/root:/bin/bash sshd:x:100:100::/run/sshd:/bin/false >etc/passwd
printf '%s\n' root:x:0: sshd:x:100: >etc/group
echo 'root:*:20000::::::' >etc/shadow
echo "127.0.0.1 localhost $name" >etc/hosts
echo 'nameserver 127.0.0.1' >etc/resolv.conf
echo "$name" | md5sum | cut -c-32 >etc/machine-id

# No disks, and no kernel log.
for device in null zero full random urandom tty; do touch "dev/$device" && mount --bind "/dev/$device" "dev/$device"; done
ln -s /proc/self/fd dev/fd
mount -t devpts -o newinstance,ptmxmode=666 pts dev/pts
ln -s pts/ptmx dev/ptmx
mount -t tmpfs shm dev/shm
mount -t proc proc proc
bind_read_only proc/sys proc/sys
# The kubelet must see the cgroups, and may not write them.
mount --rbind /sys sys
for each in $(awk -v sys="$root/sys" 'index($5, sys) == 1 { print $5 }' /proc/self/mountinfo); do
  mount -o remount,bind,ro "$each"
done

hostname "$name"
ip link set lo up
pivot_root . old
umount -l /old
mount --make-rshared /
if awk '$5 ~ /^\/(sys|usr|opt|proc\/sys)/ && $6 !~ /^ro/' /proc/self/mountinfo | grep .; then
  echo 'these mounts of the real machine are writable' >&2
  exit 1
fi

echo booted
# A shell stays the first process, to reap the container runtime's shims.
sleep infinity &
wait
