"""Runs a command, and prints its seconds, peak memory and output as JSON. Node cannot see a child's peak memory."""

import json
import os
import subprocess
import sys
import time

started = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE, text=True)
output = child.stdout.read()
_, status, usage = os.wait4(child.pid, 0)
seconds = time.perf_counter() - started
if os.waitstatus_to_exitcode(status) != 0:
    sys.exit(f"failed: {sys.argv[1:]}")
megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(json.dumps({"ms": seconds * 1000, "megabytes": megabytes, "output": output}))
