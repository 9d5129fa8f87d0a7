"""Makes NotoSansCJK-Bold-subset.otf from Noto Sans CJK 2.004. It needs the package fonttools.

    python3 assets/fonts/subset.py NotoSansCJK-Bold.ttc
"""

import sys
from pathlib import Path

from fontTools import subset

# Each country's everyday characters: a codec, and the first bytes of the part that is kept.
CHARACTER_SETS: list[tuple[str, range]] = [
    ("euc_jp", range(0xA1, 0xF5)),  # JIS X 0208, with kana and punctuation
    ("cp932", range(0xFA, 0xFD)),  # the variants that Japanese names use, such as 髙 and 﨑
    ("euc_kr", range(0xB0, 0xC9)),  # KS X 1001: 2,350 syllables
    ("euc_kr", range(0xA4, 0xA5)),  # and their letters
    ("gb2312", range(0xB0, 0xF8)),  # simplified Chinese, levels 1 and 2
    ("big5", range(0xA3, 0xC7)),  # traditional Chinese, level 1, with Bopomofo
]
# Common in names, and in none of those.
EXTRA = "～𠮷"


def characters(codec: str, first_bytes: range) -> set[str]:
    pairs = (bytes([first, second]) for first in first_bytes for second in range(0x40, 0xFF))
    return {text for pair in pairs if len(text := pair.decode(codec, "replace")) == 1}


def main(source: str) -> None:
    text = "".join(set().union(*(characters(*it) for it in CHARACTER_SETS)))
    subset.main(
        [
            source,
            "--font-number=0",  # Japanese forms
            f"--text={text}{EXTRA}",
            "--layout-features=",
            "--drop-tables+=BASE,GDEF,GPOS,GSUB,VORG,vhea,vmtx",
            "--no-hinting",
            "--name-IDs=*",
            f"--output-file={Path(__file__).with_name('NotoSansCJK-Bold-subset.otf')}",
        ]
    )


if __name__ == "__main__":
    main(sys.argv[1])
