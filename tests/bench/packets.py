"""Times the I-765's PDFs: python -m tests.bench.packets BLANK.pdf"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from app.packet import official_pdf, worksheet_pdf
from app.packet.template import install_template
from tests.support.i765 import form
from tests.support.i765_packets import APPLICANTS, LONG_STORY
from tests.support.packets import packet_of

LONGEST = APPLICANTS["long"] | {"explanations": [{"explanationText": LONG_STORY * 5}] * 20}


def timed(make, *arguments):
    start = time.process_time()
    make(*arguments)
    return f"{time.process_time() - start:.2f} s"


def main():
    with TemporaryDirectory() as data_dir:
        blank = install_template(Path(data_dir), form(), Path(sys.argv[1]).read_bytes())
        people = {"first in a process": APPLICANTS["stem"], **APPLICANTS, "20 essays": LONGEST}
        for name, answers in people.items():
            packet = packet_of(form(), answers)
            worksheet, official = timed(worksheet_pdf, packet), timed(official_pdf, packet, blank)
            print(f"{name}: worksheet {worksheet}, official {official}")


if __name__ == "__main__":
    main()
