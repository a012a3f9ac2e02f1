"""What the worksheet says, and in which order."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, date, datetime

from app.forms.guidance.advice import Source
from app.forms.pdf_mapping import pdf_mapping
from app.messages import DEFAULT_LANGUAGE, languages, say, spell_date, topic_messages
from app.packet.answers import AnswerRows, money
from app.packet.contents import Packet
from app.packet.document import (
    ALERT,
    BODY,
    HEADING,
    LABEL,
    NAVY,
    PALE_GREY,
    PALE_RED,
    RULE,
    SMALL,
    STRONG,
    TITLE,
    WARNING,
    Cell,
    Document,
    Leaflet,
    Paragraph,
    Row,
    Style,
)
from app.packet.handover import handover_texts, handovers
from app.packet.lettering import unprintable

_STATUSES_TO_ACT_ON = ("missing", "expired", "expiring")


def _text(text: str, style: Style = BODY) -> Row:
    return Row([Cell(1, [(text, style)])])


def _pair(label: str, value: str) -> Row:
    return Row([Cell(0.3, [(label, LABEL)]), Cell(0.7, [(value, BODY)])], padding=3, rule=RULE)


def _alert(title: str, *lines: str) -> Row:
    paragraphs = [(title, ALERT), *((line, BODY) for line in lines)]
    return Row([Cell(1, paragraphs)], space_before=7, padding=7, fill=PALE_RED)


class Worksheet:
    def __init__(self, packet: Packet) -> None:
        self._packet = packet
        self._form = packet.evaluation.form
        self._guidance = packet.guidance
        self._language = packet.language
        self._answers = AnswerRows(packet)

    def document(self) -> Document:
        title = self._say("title", form=self._form.title(self._language))
        rows = [
            *self._opening(),
            *self._alerts(),
            *self._headlines(),
            *self._next_steps(),
            *self._notices(),
            *self._window(),
            *self._fee(),
            *self._checklist(),
            self._heading("answers"),
            *self._answers.all(),
            *self._receipt(),
        ]
        worksheet = Leaflet(rows, self._say("footer"))
        return Document(title, self._language, [worksheet, *self._handovers()])

    def _opening(self) -> Iterator[Row]:
        extension = self._form.extension
        yield _text(self._say("kicker"), STRONG)
        yield _text(self._form.title(self._language), TITLE)
        facts = [
            self._packet.organisation,
            extension.get("edition") and self._say("edition", edition=extension["edition"]),
            self._say("made_on", date=self._date(self._packet.evaluation.today)),
        ]
        yield _text("  ·  ".join(filter(None, facts)), LABEL)
        disclaimer = self._form.text("x-ombuds.disclaimer", extension.get("disclaimer", ""))
        said = disclaimer(self._language) if "disclaimer" in extension else self._say("disclaimer")
        paragraphs = [(said, BODY), (self._say("private"), LABEL)]
        if self._language != DEFAULT_LANGUAGE and self._language in languages():
            paragraphs.append((say("common.translated", self._language), LABEL))
        yield Row([Cell(1, paragraphs)], space_before=7, padding=7, fill=PALE_GREY)

    def _alerts(self) -> Iterator[Row]:
        for alert in self._packet.evaluation.alerts():
            yield _alert(alert.label(self._language))
        window = self._guidance.window
        if window and window.binding and window.state in ("not_yet", "closed", "unknown"):
            acknowledged = self._say("acknowledged") if self._packet.window_acknowledged else ""
            yield _alert(window.summary, acknowledged)
        if self._guidance.stale:
            yield _alert(self._say("stale", date=self._as_of()))
        names = self._answers.without_font()
        if unprintable(self._packet.receipt.signer):
            names.append(self._say("receipt.signer"))
        if names:
            yield _alert(self._say("no_font_title"), self._say("no_font_list"), "; ".join(names))

    def _headlines(self) -> Iterator[Row]:
        keys = tuple(key for key, item in self._form.by_key.items() if item.notes.headline)
        if rows := list(self._answers.chosen(keys)):
            yield self._heading("headlines")
            yield from rows

    def _next_steps(self) -> Iterator[Row]:
        yield self._heading("next_steps")
        for number, step in enumerate([self._first_step(), *self._guidance.next_steps], 1):
            yield Row([Cell(0.05, [(f"{number}.", STRONG)]), Cell(0.95, [(step, BODY)])])

    def _first_step(self) -> str:
        mapping = pdf_mapping(self._form)
        if mapping is None:
            return self._say("step.no_official")
        if self._packet.official_available:
            return self._say("step.filled")
        empty = mapping.empty and self._say("step.empty", empty=mapping.empty)
        return f"{self._say('step.copy')} {empty}"

    def _notices(self) -> Iterator[Row]:
        conflicts = self._packet.evaluation.conflicts
        notices = [(each.severity, each.message(self._language)) for each in conflicts]
        notices += [(each.severity, each.message) for each in self._guidance.notices]
        if notices:
            yield self._heading("notices" if pdf_mapping(self._form) else "notices.plain")
        for severity, message in sorted(notices, key=lambda notice: notice[0] == "info"):
            style = LABEL if severity == "info" else WARNING
            kind = Cell(0.13, [(self._say(f"severity.{severity}"), style)])
            yield Row([kind, Cell(0.87, [(message, BODY)])])

    def _window(self) -> Iterator[Row]:
        window = self._guidance.window
        if window is None:
            return
        yield self._heading("window")
        dates = [_pair(self._date(mark.date), mark.label) for mark in window.marks]
        for row in (_text(window.summary, STRONG), *dates):
            yield replace(row, keep_with_next=True)
        yield from map(_text, window.notes)
        yield self._source(window.source)

    def _fee(self) -> Iterator[Row]:
        fee = self._guidance.fee
        if fee is None:
            return

        def line(label: str, paper: str, online: str, style: Style, last: bool = False) -> Row:
            cells = [Cell(0.64, [(label, style)])]
            cells += [Cell(0.18, [(amount, style)]) for amount in (paper, online)]
            return Row(cells, padding=3, rule=RULE, keep_with_next=not last)

        yield self._heading("fee")
        yield line("", self._say("fee.paper"), self._say("fee.online"), LABEL)
        for each in fee.lines:
            yield line(each.label, self._money(each.paper), self._money(each.online), BODY)
        total = self._say("fee.total" if fee.certain else "fee.uncertain_total")
        yield line(total, self._money(fee.paper), self._money(fee.online), STRONG, last=True)
        yield from map(_text, filter(None, [fee.waiver, *fee.notes]))
        yield self._source(fee.source)

    def _checklist(self) -> Iterator[Row]:
        if self._guidance.documents:
            yield self._heading("documents")
        for document in self._guidance.documents:
            what = Cell(0.72, [(document.label, BODY), (document.detail or "", LABEL)])
            status = Cell(0.28, list(self._status(document.id, document.expired_serves)))
            yield Row([what, status], padding=3, rule=RULE, checkbox=True)

    def _status(self, document: str, expired_serves: bool) -> Iterator[Paragraph]:
        known = self._packet.document_statuses.get(document, {})
        status = known.get("status", "not_checked")
        if expired_serves and status in ("expired", "expiring"):
            status += "_serves"
        yield self._say(f"status.{status}"), ALERT if status in _STATUSES_TO_ACT_ON else BODY
        for key, message in (("expires", "expiry_date"), ("checkedOn", "checked_on")):
            if known.get(key):
                yield self._say(message, date=self._date(known[key])), SMALL

    def _receipt(self) -> Iterator[Row]:
        receipt = self._packet.receipt
        certified = datetime.fromtimestamp(receipt.certified_at / 1000, UTC)
        known = f"packet.method.{receipt.method}" in topic_messages("packet", self._language)
        method = self._say(f"method.{receipt.method}") if known else receipt.method
        facts = {
            "signer": receipt.signer,
            "time": f"{self._date(certified.date())}, {certified:%H:%M} UTC",
            "method": "\n".join(
                [
                    f"{method} ({self._say('verified' if receipt.verified else 'unverified')})",
                    *receipt.remarks,
                ]
            ),
            "filing": receipt.filing_id,
            "version": f"{self._form.id} {self._form.version}",
            "step": str(receipt.seq),
        }
        yield self._heading("receipt")
        for key, value in facts.items():
            yield replace(_pair(self._say(f"receipt.{key}"), value), keep_with_next=True)
        fingerprint = [Cell(0.3, [(self._say("receipt.hash"), LABEL)])]
        fingerprint.append(Cell(0.7, [(receipt.head_hash, Style(9))]))
        yield Row(fingerprint, padding=3, rule=RULE, keep_with_next=True)
        yield _text(self._say("receipt.about"), LABEL)

    def _handovers(self) -> Iterator[Leaflet]:
        for name, handover in handovers(self._form).items():
            if self._form.query(handover.when)(self._packet.evaluation) is not True:
                continue
            texts = handover_texts(self._form, name, handover)
            title, intro, *notes = (text(self._language) for text in texts)
            rows = [_text(title, TITLE), Row([Cell(1, [(intro, BODY)])], padding=9, rule=NAVY)]
            rows += self._answers.chosen(handover.fields)
            rows += [Row([Cell(1, [(note, BODY)])], space_before=8) for note in notes]
            yield Leaflet(rows, self._say("handover_footer"))

    def _heading(self, key: str) -> Row:
        cells = [Cell(1, [(self._say(f"heading.{key}"), HEADING)])]
        return Row(cells, space_before=14, padding=3, rule=NAVY, keep_with_next=True)

    def _source(self, source: Source) -> Row:
        cited = self._say("source", title=source.title, url=source.url, date=self._as_of())
        return _text(cited, SMALL)

    def _as_of(self) -> str:
        assert self._guidance.as_of, "a window or a fee is always dated"
        return self._date(self._guidance.as_of)

    def _money(self, amount: float) -> str:
        return money(str(amount), "USD", self._language)

    def _date(self, day: date | str) -> str:
        return spell_date(date.fromisoformat(str(day)), self._language)

    def _say(self, key: str, **values: object) -> str:
        return say(f"packet.{key}", self._language, **values)
