"""Using the document vault as a person does, inside a page of the real server."""

import io
from datetime import date, timedelta

from PIL import Image
from playwright.sync_api import expect

WITHOUT_WEBMCP = "delete Document.prototype.modelContext"
EMBED = """async ([applicant, lang]) => {
    await import("/static/documents/document-vault.js");
    const {vaultOrigin} = await (await fetch("/api/site")).json();
    window.vault = document.createElement("document-vault");
    const attributes = {origin: vaultOrigin, applicant, lang, label: "Vault"};
    for (const [name, value] of Object.entries(attributes)) vault.setAttribute(name, value);
    const changed = new Promise((done) => vault.addEventListener("change", done, {once: true}));
    document.body.append(vault);
    await changed;
}"""


def in_days(days):
    return (date.today() + timedelta(days)).isoformat()  # noqa: DTZ011


def upload(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def pdf(name="scan.pdf", content=b""):
    return upload(name, b"%PDF-1.7\n" + content)


def photo(name="photo.png", size=(60, 40)):
    file = io.BytesIO()
    Image.new("RGB", size, "teal").save(file, "PNG")
    return upload(name, file.getvalue())


class Vault:
    """The vault's frame in a page."""

    def __init__(self, page):
        self.page = page
        self.inside = page.frame_locator("document-vault iframe")
        self.cards = self.inside.get_by_role("listitem")
        self.problem = self.inside.get_by_role("alert")

    @classmethod
    def embedded(cls, page, url, applicant="ana", lang="en"):
        """Only the element, on a page of the form's origin."""
        page.goto(f"{url}/")
        page.get_by_role("heading", level=1).wait_for()
        page.evaluate(EMBED, [applicant, lang])
        return cls(page)

    @property
    def frame(self):
        return self.page.locator("document-vault iframe").element_handle().content_frame()

    def press(self, name, within=None):
        """By keyboard: the frame resizes a moment after its content, and a click could miss."""
        (within or self.inside).get_by_role("button", name=name, exact=True).press("Enter")

    def fill(self, kind=None, expires=None, file=None, keep=None):
        if file:
            self.inside.get_by_label("Photo or PDF").set_input_files(file)
        if kind:
            self.inside.get_by_label("What is it?").select_option(kind)
        if expires:
            self.inside.get_by_label("When does it expire?").fill(expires)
        if keep is not None:
            box = self.inside.get_by_label("Keep it on this device")
            if box.is_checked() != keep:
                box.press("Space")
            expect(box).to_be_checked(checked=keep)
        self.press("Save document")

    def expect_saved(self):
        expect(self.inside.locator("#news")).to_contain_text("Saved")

    def add(self, kind, expires=None, file=None, keep=None):
        self.press("Add a document")
        self.fill(kind, expires, file or pdf(), keep)
        self.expect_saved()

    def check(self, *lines, today=None):
        script = "([lines, today]) => vault.check(lines, today ?? undefined)"
        return self.page.evaluate(script, [lines, today])

    def stored(self):
        """How many files are on the disk, whoever can read them."""
        return self.frame.evaluate(
            """() => new Promise((done) => {
                indexedDB.open("vault").onsuccess = ({target: {result}}) => {
                    const count = result.transaction("files").objectStore("files").count();
                    count.onsuccess = () => done(count.result);
                };
            })"""
        )


def downloaded(vault):
    vault.press("Preview")
    with vault.page.expect_download() as download:
        vault.inside.get_by_role("link", name="Download a copy").click()
    return download.value.path().read_bytes()
