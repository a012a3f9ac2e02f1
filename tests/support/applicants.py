"""Invented I-765 applicants, one for each category, whose answers are valid on TODAY.

Answers go by bare key, in the order the form asks them; repeating rows are lists.
"""

from copy import deepcopy
from datetime import date
from functools import cache
from pathlib import Path

import yaml

TODAY = date(2027, 1, 4)
_FILE = Path(__file__).parents[1] / "i765" / "applicants.yaml"


@cache
def _load():
    return yaml.load(_FILE.read_bytes(), yaml.CSafeLoader)


def applicants():
    return deepcopy(_load())


def stem_opt():
    """Priya Raman, who asks for the 24-month STEM extension while her window is open."""
    return deepcopy(_load()["stem-opt"])
