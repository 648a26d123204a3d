#!/usr/bin/env bash
# distributions.sh SUITES STEPS: bootstraps a minimal root of each Debian suite
# and runs each step on a clone of HEAD, in a new copy of that root. The steps
# are the functions run_step_NAME. Logs and report.tsv go to build/distributions.
#
# The mirror and proxies come from apt's configuration; MIRROR overrides the
# mirror. Mounts exist only in private namespaces, and roots are removed on exit.
set -euo pipefail
read -r -a suites <<<"$1"
read -r -a steps <<<"$2"
output_directory=$PWD/build/distributions
report_file=$output_directory/report.tsv

exit_with_error() { echo "check-distributions: $*" >&2; exit 2; }

# run_in_root COMMAND: runs the bash COMMAND in /morale of $step_root. Its mounts
# and processes end with it.
run_in_root() {
  echo "+ $1"
  # shellcheck disable=SC2016
  unshare --mount --propagation private --pid --fork --kill-child bash -ec '
    mount --rbind "$1" "$1"
    mount -t proc proc "$1/proc"
    mount --rbind /dev "$1/dev"
    mount --rbind /sys "$1/sys"
    exec chroot "$@"' bash "$step_root" env -i -C /morale HOME=/root LANG=C.UTF-8 \
    PATH=/usr/local/bin:/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive \
    "${network_environment[@]}" bash -euo pipefail -c "$1" </dev/null
}

# Two dice total 8 or less in 26 of 36 throws.
assert_program_runs() { run_in_root "$1 odds moldvay --score 8 | grep 13/18"; }
install_packages() { run_in_root "apt-get update -qq && apt-get install -y -qq --no-install-recommends $*"; }

run_step_program() {
  run_in_root 'make setup program'
  assert_program_runs build/morale
  run_in_root '! command -v pdflatex'
}
run_step_all() {
  run_in_root 'make setup all'
  run_in_root 'pdfinfo build/rulebook.pdf && pdfinfo build/annotated.pdf'
}
run_step_check() { run_in_root 'make setup check'; }
# Root installs from another user's clone, as with sudo.
run_step_install() {
  run_in_root 'chown -R nobody: . && make setup install'
  assert_program_runs morale
  run_in_root '! find . -user root | grep .'
}
run_step_deb() {
  run_in_root 'make setup deb'
  mv "$step_root/morale/build/deb" "$work_directory/deb"
  create_step_root
  mv "$work_directory/deb" "$step_root/morale/deb"
  install_packages ./deb/morale_\*.deb
  assert_program_runs morale
  install_packages ./deb/libmorale\*.deb g++ pkg-config
  # shellcheck disable=SC2016
  run_in_root 'c++ tests/port/link.cpp $(pkg-config --cflags --libs morale) -o dynamic
    c++ -static tests/port/link.cpp $(pkg-config --static --cflags --libs morale) -o static
    ./dynamic | grep breaks && ./static | grep breaks'
}

create_step_root() {
  step_root=$work_directory/step
  rm -rf "$step_root"
  cp -a "$work_directory/base" "$step_root"
  git clone -q --no-local . "$step_root/morale"
}

# Prints the host's Debian sources as "URI SUFFIX", where SUFFIX follows the
# codename in the suite's name: nothing, -updates or -security.
list_sources() {
  [[ -z ${MIRROR:-} ]] || { echo "$MIRROR"; return; }
  # shellcheck disable=SC2016
  apt-get indextargets --format '$(REPO_URI) $(CODENAME)' 'Origin: Debian' 'Component: main' |
    sed -En 's/ [a-z]+(-updates|-security)?$/ \1/p' | sort -u
}

# Creates the root that a newcomer starts from: a minimal system, git and make.
run_step_bootstrap() {
  step_root=$work_directory/base
  env "${network_environment[@]}" unshare --mount --propagation private \
    debootstrap --variant=minbase --force-check-gpg "$suite" "$step_root" "$mirror"
  echo "Downloaded bytes: $(cat "$step_root"/var/cache/apt/archives/*.deb | wc -c)"
  list_sources | while read -r uri suffix; do
    echo "deb $uri $suite$suffix main"
  done >"$step_root/etc/apt/sources.list"
  {
    apt-config dump | grep -Ei '^Acquire::(https?::Proxy(::[^ ]*)?|Check-Valid-Until|Check-Date) ' || true
    echo 'Acquire::Languages "none";'
    # filter_log reads the size of each download from this trace.
    echo 'Debug::pkgAcquire::Worker "true";'
  } >"$step_root/etc/apt/apt.conf.d/90host"
  cp /etc/hosts "$step_root/etc"
  # The root is disposable, so dpkg need not fsync, as in container images.
  echo force-unsafe-io >"$step_root/etc/dpkg/dpkg.cfg.d/unsafe-io"
  # A proxy may use the host's local certificate authorities.
  mkdir -p "$step_root"/{morale,usr/local/share}
  [[ ! -d /usr/local/share/ca-certificates ]] ||
    cp -RL /usr/local/share/ca-certificates "$step_root/usr/local/share"
  printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$step_root/usr/sbin/policy-rc.d"
  install_packages ca-certificates git make
  run_in_root 'apt-get clean && rm -r /var/lib/apt/lists/*'
}

# Replaces apt's trace with one "Downloaded bytes" line for each HTTP download.
filter_log() {
  sed -Eu -e 's/^ <- https?:201%20URI%20Done.*%0aSize:%20([0-9]+).*/Downloaded bytes: \1/' \
    -e '/^( <- | -> |Starting method |Configured access method |Version:.* SingleInstance:)/d'
}

# Runs the step $1 of $suite and appends its result to the report.
measure_step() {
  local log_file=$output_directory/$suite-$1.log start_seconds=$SECONDS result=passed megabytes
  # A condition would disable errexit inside the step, so its status is read afterwards.
  set +e
  (
    set -e
    "run_step_$1"
    [[ ! -d $step_root/root/.npm/_cacache ]] ||
      echo "Downloaded bytes: $(du -sb "$step_root/root/.npm/_cacache" | cut -f 1)"
  ) 2>&1 | filter_log >"$log_file"
  ((PIPESTATUS[0] == 0)) || result=failed
  set -e
  megabytes=$(awk '/^Downloaded bytes: / { sum += $3 } END { printf "%.0f", sum / 1e6 }' "$log_file")
  printf '%s\t%s\t%s\t%s\t%s\n' "$suite" "$1" $result $((SECONDS - start_seconds)) "$megabytes" |
    tee -a "$report_file" | expand -t 12
  [[ $result == passed ]] || { tail -n 20 "$log_file"; echo "See $log_file"; } >&2
}

for step in "${steps[@]}"; do
  [[ $step != bootstrap && $(type -t "run_step_$step") == function ]] ||
    exit_with_error "STEPS has '$step'; the steps are program, all, check, install and deb"
done
((EUID == 0)) || exit_with_error 'debootstrap and chroot need root: run it with sudo'
mirror=$(list_sources | awk 'NF == 1 && !count++ { print $1 }')
[[ $mirror ]] || exit_with_error 'apt lists no Debian mirror: run apt-get update, or set MIRROR=URL'

apt_http_proxy='' apt_https_proxy=''
eval "$(apt-config shell apt_http_proxy Acquire::http::Proxy apt_https_proxy Acquire::https::Proxy)"
network_environment=(NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt)
for setting in "http_proxy=${apt_http_proxy:-${http_proxy:-}}" \
  "https_proxy=${apt_https_proxy:-${https_proxy:-}}" "no_proxy=${no_proxy:-}"; do
  [[ $setting == *=?(DIRECT) ]] || network_environment+=("$setting")
done

book/install/run-as-owner.sh mkdir -p "$output_directory"
work_directory=$(mktemp -d "$output_directory/roots.XXXXXX")
trap 'rm -rf --one-file-system "$work_directory"; chown -R --reference=. "$output_directory"' EXIT
printf 'suite\tstep\tresult\tseconds\tdownload_MB\n' | tee "$report_file" | expand -t 12
for suite in "${suites[@]}"; do
  rm -rf "$work_directory"/{base,step,deb}
  measure_step bootstrap
  [[ $(tail -n 1 "$report_file" | cut -f 3) == passed ]] || continue
  for step in "${steps[@]}"; do
    create_step_root
    measure_step "$step"
  done
done
failed_count=$(cut -f 3 "$report_file" | grep -cx failed || true)
echo "distributions: $(cut -f 3 "$report_file" | grep -cx passed) passed, $failed_count failed"
((failed_count == 0))
