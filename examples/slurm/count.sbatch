#!/bin/bash
#SBATCH --cpus-per-task=4
#SBATCH --mem=4G
#SBATCH --time=2:00:00
#SBATCH --requeue
#
# Counts one share of a corpus. Submit it as an array with no gaps:
#   sbatch --array=0-99 count.sbatch CORPUS LANGUAGE PARTS
# A task that is stopped and requeued goes on from where it had come to.
set -euo pipefail
corpus=$1 language=$2 parts=$3

share=$((SLURM_ARRAY_TASK_ID - ${SLURM_ARRAY_TASK_MIN:-0} + 1))
verbarium count "$corpus" --part "$share/$SLURM_ARRAY_TASK_COUNT" --lang "$language" \
  --workers "$SLURM_CPUS_PER_TASK" --out "$parts/$SLURM_ARRAY_TASK_ID.parquet"
