"""Runs the code blocks of the README and the docs, and the README's first command from real installations.

A block after `<!-- file: NAME -->` is written to that file. A `text` block is part of what the block before it
prints. A block after `<!-- needs: NAME -->` is skipped without that module or program.
"""

import importlib.util
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, shell

BLOCK = re.compile(r"(?:<!-- (\w+): (\S+) -->\n)?```(\w*)\n(.*?)```", re.DOTALL)


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_blocks(page, tmp_path):
    for folder in ("examples", "benchmarks", "tests"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    printed = ""
    for directive, name, language, code in BLOCK.findall(page.read_text(encoding="utf-8")):
        if directive == "needs" and not (shutil.which(name) or importlib.util.find_spec(name)):
            pytest.skip(f"the rest of the page needs {name}")
        if directive == "file":
            (tmp_path / name).write_text(code)
        elif language == "text":
            assert code.strip() in printed
        elif language in ("sh", "python") and "pip install" not in code:  # those are run below, and by .ci/run
            # A negated command never stops a shell, so its status is turned into a failure by hand.
            script = re.sub(r"(?m)^! (.*)", r"if \1; then exit 1; fi", code)
            done = shell(script, tmp_path) if language == "sh" else shell("python -", tmp_path, code.encode())
            printed = (done.stdout + done.stderr).decode()
            assert done.returncode == 0, printed


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "-q", *map(str, arguments), "--no-deps"], check=True)


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installation_works_outside_the_checkout(origin, tmp_path):
    if origin == "wheel":
        pip("wheel", ROOT, "--wheel-dir", tmp_path)
    elif not (ROOT / ".git").exists():
        pytest.skip("not a git checkout")
    pip("install", "--target", tmp_path / "site", next(tmp_path.glob("*.whl"), f"git+{ROOT.as_uri()}"))
    done = shell(
        """export PYTHONPATH=$PWD/site
        python -c 'import bufferize; assert "/site/" in bufferize.__file__'
        site/bin/bufferize --example
        site/bin/bufferize --example --report report.html""",
        tmp_path,
    )
    assert b"memref.subview" in done.stdout, done.stderr
    assert "memref\\u003c256x64xf32>" in (tmp_path / "report.html").read_text()
