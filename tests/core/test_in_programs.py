"""The Coder inside other programs: pandas, threads, processes, and a machine with nothing on it."""

import multiprocessing
import os
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import product

import pandas as pd
import pytest

from termcoder import Coder, Result

PREFIXES = ("", "急性", "慢性", "左", "重症", "再発性", "術後", "軽度の", "両側", "高度")
CONDITIONS = (
    "肺炎 気管支喘息 ｸﾛｰﾝ病 Ⅱ型糖尿病 高K血症 腎不全 心不全 胃がん 脳こうそく 大腿骨骨折 "
    "中耳炎 貧血 頭痛 肝硬変の疑い 膀胱炎 白内障 胆のう炎 不整脈 ﾊﾟｰｷﾝｿﾝ病 AML"
)
JAPANESE_TERMS = ["".join(parts) for parts in product(PREFIXES, CONDITIONS.split())]

OFFLINE = """
import sys

def refuse(event, arguments):
    if event.startswith("socket."):
        print("used the network:", event)
        raise OSError("no network")

sys.addaudithook(refuse)
from termcoder import Coder

print(*(result.code for result in Coder().code_many({terms!a})))
"""


def test_results_make_a_data_frame(english):
    frame = pd.DataFrame(english.code_many(["asthma", "no fever", ""]))
    assert list(frame.columns) == list(Result._fields)
    assert list(frame["code"].fillna("")) == ["J45.909", "R50.9", ""]
    assert list(frame["modifiers"]) == [(), ("negated",), ()]
    assert frame["confidence"].dtype == float


@pytest.mark.parametrize("dtype", [object, "string", "category"])
def test_a_column_with_gaps_and_its_own_index_is_joined(english, dtype):
    visits = pd.DataFrame({"problem": pd.array(["gout", None, "asthma"], dtype)}, index=[30, 10, 20])
    coded = visits.join(pd.DataFrame(english.code_many(visits["problem"]), index=visits.index))
    assert coded["code"].dropna().to_dict() == {30: "M10.9", 20: "J45.909"}
    assert coded.loc[10, "status"] == "none"


def test_threads_equal_the_serial_result(japanese):
    shared = Coder("ja")  # not loaded yet, so the threads race to load it
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(shared.code, JAPANESE_TERMS)) == japanese.code_many(JAPANESE_TERMS)


def test_spawned_processes_equal_the_serial_result(japanese):
    serial = japanese.code_many(JAPANESE_TERMS)
    assert len(serial) == 200
    assert {"exact", "ensemble"} <= {result.stage for result in serial}
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert list(pool.map(japanese.code, JAPANESE_TERMS, chunksize=25)) == serial


def test_a_loaded_coder_pickles_as_its_settings():
    coder = Coder("en", top=1, depth=3)
    before = pickle.dumps(coder)
    result = coder.code("asthma")
    assert pickle.dumps(coder) == before
    assert pickle.loads(before).code("asthma") == result


def test_both_languages_work_with_an_empty_home_and_no_network(tmp_path):
    """With no cache either, so that compiling the dictionaries is covered."""
    home = dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"), str(tmp_path))
    system = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT") if name in os.environ}
    ascii_locale = {"LANG": "C", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    script = OFFLINE.format(terms=["high blood pressure", "wheezy asthmaa", "気管支喘息", "ｸﾛｰﾝ病"])
    done = subprocess.run(
        [sys.executable, "-c", script], env=home | system | ascii_locale, cwd=tmp_path, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert [code[:3] for code in done.stdout.split()] == ["I10", "J45", "J45", "K50"]
