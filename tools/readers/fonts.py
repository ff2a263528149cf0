"""The open fonts that synthetic text and icons are drawn from."""

import string
import subprocess
import tempfile
from pathlib import Path
from typing import Any, TypeAlias

import cv2
import numpy as np
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

FAMILIES = """
abel aldrich alegreya-sans antonio archivo archivo-narrow arimo asap assistant b612 bai-jamjuree barlow
barlow-condensed barlow-semi-condensed bebas-neue blinker cabin cairo cantarell carlito chakra-petch changa chivo
cinzel clear-sans cooper-hewitt dejavu-sans dm-mono dm-sans dosis encode-sans encode-sans-condensed exo exo-2
figtree fira-sans fira-sans-condensed fjalla-one geist goldman heebo hind ibm-plex-mono ibm-plex-sans inter
jetbrains-mono josefin-sans jost jura kanit karla khand lato league-gothic league-spartan lexend libre-franklin
manrope marcellus maven-pro merriweather-sans metropolis michroma mona-sans montserrat mukta mulish noto-sans
noto-serif nunito-sans open-sans orbitron oswald outfit overpass oxanium oxygen philosopher play poppins pt-sans
pt-sans-narrow pt-serif public-sans quantico questrial rajdhani red-hat-display roboto roboto-condensed roboto-mono
roboto-slab rubik russo-one saira saira-condensed sarabun share-tech signika sofia-sans sora source-sans-3
source-serif-4 space-grotesk space-mono spectral teko tenor-sans tinos titillium-web tomorrow ubuntu unbounded
urbanist work-sans yantramanav archivo-black anton audiowide dela-gothic-one days-one krona-one syncopate lexend-exa
encode-sans-semi-expanded paytone-one righteous iceland staatliches big-shoulders-display familjen-grotesk anybody
schibsted-grotesk be-vietnam-pro plus-jakarta-sans prompt gothic-a1 black-han-sans readex-pro graduate passion-one
inter-tight instrument-sans golos-text onest epilogue rubik-mono-one bowlby-one-sc lexend-giga encode-sans-expanded
sofia-sans-extra-condensed saira-extra-condensed special-gothic-expanded-one zalando-sans-expanded
"""
ICON_FONTS = {
    "@fortawesome/fontawesome-free@6": "@fortawesome/fontawesome-free/webfonts/fa-solid-900.ttf",
    "rpg-awesome@0.2": "rpg-awesome/fonts/rpgawesome-webfont.ttf",
}
CHARACTERS = string.digits + string.ascii_uppercase + ":.,+-/%# aegknorstv"
GLYPH_HEIGHT, GLYPH_PAD = 40, 14

Pixels: TypeAlias = np.ndarray[Any, Any]
Glyphs = dict[str, Pixels]


def fetch_fonts(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        packages = [*(f"@fontsource/{family}@5" for family in FAMILIES.split()), *ICON_FONTS]
        subprocess.run(["npm", "install", "--ignore-scripts", "--prefix", scratch, *packages], check=True)
        extract_fonts(Path(scratch, "node_modules"), folder)


def extract_fonts(modules: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for index, path in enumerate(ICON_FONTS.values()):
        (folder / f"icons_{index}.ttf").write_bytes((modules / path).read_bytes())
    for family in FAMILIES.split():
        for source in (modules / "@fontsource" / family / "files").glob(f"{family}-latin-[3-9]00-normal.woff"):
            (folder / f"{family}_{source.stem.split('-')[-2]}.woff").write_bytes(source.read_bytes())


def draw_glyphs(path: Path) -> Glyphs:
    """Each character on a tile as wide as its advance, scaled so that an 8 is GLYPH_HEIGHT tall."""
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("8")
    font = ImageFont.truetype(path, 100 * GLYPH_HEIGHT / (bottom - top))
    glyphs = {}
    for character in CHARACTERS:
        tile = Image.new("L", (max(4, round(font.getlength(character))), GLYPH_HEIGHT + 2 * GLYPH_PAD))
        ImageDraw.Draw(tile).text((0, GLYPH_PAD + GLYPH_HEIGHT), character, 255, font, anchor="ls")
        glyphs[character] = np.array(tile)
    return glyphs


def load_fonts(folder: Path, held_out: bool) -> list[Glyphs]:
    """Every tenth family is kept out of training, so that confidence is calibrated on unseen shapes."""
    families = [family for i, family in enumerate(FAMILIES.split()) if (i % 10 == 4) == held_out]
    paths = [path for family in families for path in sorted(folder.glob(f"{family}_*.woff"))]
    if not paths:
        raise SystemExit(f"No fonts in {folder}: run the fonts command first.")
    return [draw_glyphs(path) for path in paths]


def load_icons(folder: Path) -> list[Pixels]:
    """Swords, towers, coins and the like, each cut to its ink. The fonts' own letters and digits are left out."""
    icons = []
    for path in sorted(folder.glob("icons_*.ttf")):
        font, names = ImageFont.truetype(path, 40), TTFont(path).getBestCmap()
        lettered = {name for code, name in names.items() if code < 128}
        for code in {name: code for code, name in names.items() if name not in lettered}.values():
            tile = Image.new("L", (64, 64))
            ImageDraw.Draw(tile).text((32, 32), chr(code), 255, font, anchor="mm")
            left, top, width, height = cv2.boundingRect(np.array(tile))
            if min(width, height) >= 16:
                icons.append(np.array(tile)[top : top + height, left : left + width])
    return icons
