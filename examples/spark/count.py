"""Counts a corpus on Apache Spark: each partition is piped through `verbarium count -`, and the parts are merged in a tree.

    spark-submit count.py CORPUS --lang en --work /shared/parts --out /shared/corpus.parquet

With --index it makes an index in the same way. Every machine needs Verbarium, and must see the --work folder.
"""

import argparse
import itertools
import os
import shlex
import subprocess
import tempfile
import uuid

from pyspark import SparkContext

arguments = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
arguments.add_argument("corpus", help="plain text or CoNLL-U in UTF-8, as Spark names files: a folder, a pattern, a URL")
arguments.add_argument("--lang", required=True, help="so that no part has to guess it")
arguments.add_argument("--work", required=True, help="a folder that all machines share")
arguments.add_argument("--out", required=True)
arguments.add_argument("--index", action="store_true", help="keep every use: --out is then a folder")
arguments.add_argument("--parts", type=int, default=100, help="aim at 20 to 100 million words in each")
arguments.add_argument("--fan-in", type=int, default=32, help="parts in one merge")
arguments.add_argument("--verbarium", default="verbarium", help="the command")
options = arguments.parse_args()
if options.fan_in < 2:
    arguments.error("--fan-in must be 2 or more")
verbarium = shlex.split(options.verbarium)


def make_part(*command, records=()):
    """Each attempt has its own file and only a finished one is passed on, so a task that is retried counts once."""
    part = os.path.join(work, str(uuid.uuid4()))
    command = [*verbarium, *command, "--workers", "1", "--out", part]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        for record in records:
            # Verbarium tells a format by how its input begins, and here many files are joined.
            if "\0" in record:
                raise ValueError("The corpus has a binary file, or one that Spark cannot unpack.")
            process.stdin.write(f"{record}\n\n".encode())
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    return part


def count(records):
    for first in records:
        yield make_part("index" if options.index else "count", "-", "--lang", options.lang, records=itertools.chain([first], records))


def merge(parts):
    return make_part("merge", *parts)


with SparkContext(appName="verbarium") as spark, tempfile.TemporaryDirectory(dir=os.path.abspath(options.work)) as work:
    # Cut at blank lines, so that no partition ends within a sentence.
    records = spark.newAPIHadoopFile(
        options.corpus,
        "org.apache.hadoop.mapreduce.lib.input.TextInputFormat",
        "org.apache.hadoop.io.LongWritable",
        "org.apache.hadoop.io.Text",
        conf={"textinputformat.record.delimiter": "\n\n"},
    )
    parts = records.values().filter(str.strip).coalesce(options.parts).mapPartitions(count).collect()
    while len(parts) > options.fan_in:
        groups = [parts[start : start + options.fan_in] for start in range(0, len(parts), options.fan_in)]
        parts = spark.parallelize(groups, len(groups)).map(merge).collect()
    subprocess.run([*verbarium, "merge", *parts, "--out", options.out], check=True)
