#!/bin/bash
# On a machine: sshd, for root, for "ops", who may run sudo, and for "dev", whose sudo wants the password "open sesame".
set -euo pipefail
printf '%s\n' ops:x:1000:1000::/home/ops:/bin/bash dev:x:1001:1001::/home/dev:/bin/sh >>/etc/passwd
printf '%s\n' ops:x:1000: dev:x:1001: >>/etc/group
printf '%s:20000::::::\n' 'ops:*' "dev:$(openssl passwd -6 'open sesame')" >>/etc/shadow
install -d -o ops /home/ops
install -d -o dev /home/dev
# Login shells often print something.
echo 'echo Welcome' >/home/ops/.bashrc
printf '%s\n' 'ops ALL=(ALL) NOPASSWD: ALL' 'dev ALL=(ALL) ALL' | install -m 440 /dev/fd/0 /etc/sudoers
printf '%s\n' 'auth required pam_unix.so nodelay' {account,session}' required pam_permit.so' >/etc/pam.d/sudo

ssh-keygen -q -t ed25519 -N '' -f /etc/ssh/host_key
echo "$(hostname) $(cat /etc/ssh/host_key.pub)" >>/shared/known_hosts
cp /shared/id.pub /etc/ssh/authorized_keys
printf '%s\n' 'HostKey /etc/ssh/host_key' 'AuthorizedKeysFile /etc/ssh/authorized_keys' 'PasswordAuthentication no' \
  >/etc/ssh/sshd_config
/usr/sbin/sshd -E /var/log/sshd.log
until [ -s /run/sshd.pid ]; do sleep 0.05; done
