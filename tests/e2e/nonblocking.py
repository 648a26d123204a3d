"""Runs a command with non-blocking pipes, relaying this script's input and output.

Input arrives in two pieces, and output is not read until the command has had
the chance to fill its pipe, so a command that does not wait gets EAGAIN.
"""
import contextlib
import os
import subprocess
import sys

GRACE_SECONDS = 0.2


def yield_to(process: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(subprocess.TimeoutExpired):
        process.wait(GRACE_SECONDS)


def run_command(arguments: list[str], data: bytes) -> int:
    child_input, input_pipe = os.pipe()
    output_pipe, child_output = os.pipe()
    os.set_blocking(child_input, False)
    os.set_blocking(child_output, False)
    with subprocess.Popen(arguments, stdin=child_input, stdout=child_output) as process:
        os.close(child_output)
        for piece in (data[: len(data) // 2], data[len(data) // 2 :]):
            os.write(input_pipe, piece)
            yield_to(process)
        os.close(input_pipe)
        while block := os.read(output_pipe, 4096):
            sys.stdout.buffer.write(block)
        return process.wait()


if __name__ == "__main__":
    sys.exit(run_command(sys.argv[1:], sys.stdin.buffer.read()))
