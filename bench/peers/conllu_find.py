"""Tokens a CPU second in which `conllu` answers a question, over a file's first sentences:
conllu_find.py FILE SENTENCES fire|frame|give"""

import collections
import csv
import io
import itertools
import json
import sys
import time

import conllu

path, sentences, question = sys.argv[1:]
start = time.process_time()
tokens, verbs, table = 0, collections.Counter(), csv.writer(io.StringIO())
with open(path, encoding="utf-8") as file:
    for sentence in itertools.islice(conllu.parse_incr(file), int(sentences)):
        tokens += len(sentence)
        for verb in sentence:
            if verb["upos"] != "VERB" or question not in ("frame", verb["lemma"]):
                continue
            slots = {word["deprel"]: word["lemma"] for word in sentence if word["head"] == verb["id"]}
            if question == "frame":
                verbs[verb["lemma"]] += "obj" in slots and "iobj" in slots
            elif question == "give" or slots.get("obj") == "gun":
                table.writerow([sentence.metadata["text"], *map(slots.get, ["nsubj", "obj", "iobj"])])
print(json.dumps(tokens / (time.process_time() - start)))
