#!/usr/bin/env bash
# Usage: sbatch [OPTION...] supervise.sbatch srun -l python train.py ...
# Runs the command under `culprit run`. If it fails, culprit's verdict decides whether the job is
# requeued, requeued without a host, or left failed. Needs culprit and jq; see docs/slurm.md.
#SBATCH --requeue
#SBATCH --open-mode=append
#SBATCH --signal=B:USR1@300
set -uo pipefail

culprit=${CULPRIT:-culprit}
root=$(realpath -m "${CULPRIT_DIR:-culprit-runs}")
max_restarts=${CULPRIT_MAX_RESTARTS:-10}
max_excluded=${CULPRIT_MAX_EXCLUDED:-3}
grace=${CULPRIT_GRACE_SECONDS:-120}
hang_after=${CULPRIT_HANG_AFTER:-10m}
on_hang=${CULPRIT_ON_HANG:-report}

# The plain id of one task is also that of its whole array, which scontrol would then requeue.
job=${SLURM_JOB_ID:?submit this script with sbatch}
[[ -v SLURM_ARRAY_JOB_ID ]] && job=${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID
attempt=${SLURM_RESTART_COUNT:-0}
evidence=$root/attempts/$job.$attempt
log=$evidence/slurm-$job.out
verdict=$root/verdicts/$job.$attempt.json
excluded=$root/verdicts/$job.excluded
started=$(date +%s)
status=2

say() { echo "supervise: $*" >&2; }
stop() {
  say "stopping: $*"
  exit $((status == 0 ? 1 : status))
}

# `culprit run` switches on the rest. These files are named here, since all nodes write them side by side.
switch_on_evidence() {
  export NCCL_DEBUG=${NCCL_DEBUG:-INFO} NCCL_DEBUG_FILE=$evidence/nccl.%h.%p.log
  export TORCH_NCCL_DEBUG_INFO_TEMP_FILE=$evidence/trace_ TORCH_FR_DUMP_TEMP_FILE=$evidence/trace_
  ulimit -S -c "${CULPRIT_CORE_KB:-hard}"
}

# srun answers SIGTERM by killing its tasks outright, so steps get their signal through Slurm.
signal_command() {
  local steps
  mapfile -t steps < <(squeue -h --steps -j "$job" -o %i | grep -E '\.[0-9]+$')
  if ((${#steps[@]})); then scancel --signal="$1" "${steps[@]}"; else kill -s "$1" "$command"; fi
}

end_before_time_limit() {
  out_of_time=true
  echo "$(date '+%F %T') supervise: *** ending this attempt DUE TO TIME LIMIT ***" >>"$log"
  signal_command TERM
  local deadline=$((SECONDS + grace))
  while kill -0 "$command" 2>/dev/null && ((SECONDS < deadline)); do sleep 1; done
  if kill -0 "$command" 2>/dev/null; then signal_command KILL; fi
}

run_command() {
  "$culprit" run -o "$evidence" --hang-after "$hang_after" --on-hang "$on_hang" -- "$@" >>"$log" 2>&1 &
  command=$!
  trap end_before_time_limit USR1
  while kill -0 "$command" 2>/dev/null; do wait "$command"; done # A trap interrupts wait.
  trap '' USR1
  wait "$command"
}

collect_evidence() {
  # shellcheck disable=SC2016 # The variables are each node's.
  timeout -k 5 60 srun --overlap --nodes="$SLURM_JOB_NUM_NODES" --ntasks="$SLURM_JOB_NUM_NODES" \
    --ntasks-per-node=1 --kill-on-bad-exit=0 bash -c 'dmesg -T >"$0/dmesg-$SLURMD_NODENAME.txt"' "$evidence" ||
    say "some kernel logs are missing"
  # Cores stay where they are if kernel.core_pattern sends them elsewhere.
  # Other jobs may share the working directory, so each core is asked whose it is.
  local core
  for core in core core[.-]*; do
    [[ -f $core && $(stat -c %Y "$core") -ge $started ]] || continue
    "$culprit" core --json "$core" | jq -e '.cores[0].environment.SLURM_JOB_ID == env.SLURM_JOB_ID' >/dev/null &&
      mv "$core" "$evidence/"
  done
}

# True if an earlier attempt failed in the same way and got as far. Without step numbers, a checkpoint counts.
recurs_without_progress() {
  jq -es --slurpfile now "$verdict" '
    def reached: [.when.last_progress.text // "" | ascii_downcase
      | scan("(?:\\b(?:epoch|(?:global_)?step|iter|iteration)\\W+|%\\|[^|]*\\| *)([0-9]+(?:\\.[0-9]+)?)")[0]
      | tonumber];
    $now[0] as $now | ($now | reached) as $reached
    | map(select(.fingerprint == $now.fingerprint and reached >= $reached))
    | length > 1 and ($reached != [] or $now.when.last_checkpoint == null)' "$root/verdicts/$job".*.json >/dev/null
}

# Names come from Slurm's list and never from a log, which can only choose among them.
guilty_nodes() {
  scontrol show hostnames "$SLURM_JOB_NODELIST" | jq -Rr --slurpfile now "$verdict" '
    def short: ascii_downcase | split(".")[0];
    select(short | IN($now[0].hosts[] | short))'
}

requeue() {
  say "requeueing"
  trap '' TERM # Slurm now ends this script, which may have more to do.
  scontrol requeue "$job" || stop "Slurm refused to requeue"
}

requeue_without_guilty_nodes() {
  local nodes before
  nodes=$(guilty_nodes)
  [[ $nodes ]] || stop "the host at fault is no node of this job"
  touch "$excluded"
  (($(sort -u "$excluded" - <<<"$nodes" | wc -l) <= max_excluded)) ||
    stop "that would exclude more than $max_excluded nodes"
  echo "$nodes" >>"$excluded"
  nodes=${nodes//$'\n'/,}
  before=$(squeue -h -j "$job" -o %x) || stop "cannot read the job's excluded nodes"
  say "excluding $nodes"
  # Only a pending job can be changed. It cannot start again until this script has ended.
  requeue
  scontrol update JobId="$job" ExcNodeList="${before:+$before,}$nodes" || {
    scancel "$job"
    stop "Slurm refused to exclude $nodes"
  }
}

(($#)) || stop "no command given"
hash jq || stop "needs jq"
command -v "$culprit" >/dev/null || stop "needs culprit on the PATH, or its path in CULPRIT"
[[ $max_restarts$max_excluded$grace != *[^0-9]* ]] || stop "the limits in CULPRIT_* must be whole numbers"
mkdir -p "$evidence" "$root/verdicts" || stop "cannot write to $root"

out_of_time=false
switch_on_evidence
say "attempt $attempt writes to $log"
run_command "$@"
status=$?
((status == 0)) && ! $out_of_time && exit 0

collect_evidence
ending=(--exit-code "$status")
if $out_of_time; then # That status answers our own signal.
  ending=()
  rm -f "$evidence"/*/culprit-run.json
fi
"$culprit" --json "${ending[@]}" "$evidence" >"$verdict" || {
  rm -f "$verdict"
  stop "exit status $status, and no verdict"
}
jq -r '"\(.cause) (\(.confidence) confidence): \(.summary)", .fixes[]' "$verdict" >&2

action=$(jq -r .action "$verdict")
[[ $action == retry || $action == exclude-host ]] || stop "the action is $action"
recurs_without_progress && stop "the same failure again, with no progress"
((attempt < max_restarts)) || stop "restarted $attempt times already"
if [[ $action == retry ]]; then requeue; else requeue_without_guilty_nodes; fi
