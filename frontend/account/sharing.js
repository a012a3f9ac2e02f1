/** Who can see this filing, who is looking at it now, and who has read what. */

/** @import { Filing } from "../filing/filing.js" */
/** @import { AccessView, Person, Reading } from "./types.js" */
import { api } from "../shared/api.js";
import { confirmDialog } from "../shared/dialog.js";
import { formatDay, formatMoment } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { tag } from "../shared/widgets.js";
import { accessOf } from "./access.js";
import { agentEntries } from "./agents.js";
import { entry, list, naming, Outcome, paragraph, part } from "./parts.js";

/** @param {Filing} filing */
export async function open(filing) {
  const access = await accessOf(filing);
  const outcome = new Outcome();
  /** @param {AccessView} view */
  const draw = (view) => [
    part(
      t("account.sharing.people"),
      list([
        entry(t("common.author.you"), [t("account.sharing.you")]),
        ...view.caseworkers.map((caseworker) => caseworkerEntry(filing, view, caseworker, outcome)),
        ...agentEntries(filing, view, outcome),
        view.auditable &&
          entry(t("account.sharing.auditors"), [
            t("account.sharing.auditors.what", { date: formatDay(filing.view.keeping.expiresAt) }),
          ]),
      ]),
      !view.caseworkers.length && paragraph("account.sharing.how", {}, "muted"),
    ),
    part(
      t("account.sharing.watching"),
      list(
        view.watching.map((person) => entry(named(person), [])),
        "account.sharing.watching.none",
      ),
    ),
    part(
      t("account.sharing.readings"),
      list(
        view.readings.map((reading) => readingEntry(filing, reading)),
        "account.sharing.readings.none",
      ),
      view.moreReadings &&
        paragraph("account.sharing.readings.more", { count: view.readings.length }, "muted"),
    ),
  ];
  access.dialog(t("account.sharing.title"), draw, outcome.element);
}

/** "Maria Ortiz (caseworker)". @param {Person} person */
function named({ name, role }) {
  return t(`account.named.${role}`, { name: name || t("account.agents.unnamed") });
}

/** @param {Filing} filing @param {AccessView} view @param {AccessView["caseworkers"][0]} caseworker @param {Outcome} outcome */
function caseworkerEntry(filing, view, caseworker, outcome) {
  const { id, name, since } = caseworker;
  const stop = async () => {
    const agreed = await confirmDialog({
      title: t("account.sharing.stop.title", { name }),
      body: [
        paragraph("account.sharing.stop.body", { name }),
        paragraph("account.sharing.stop.auditors"),
      ],
      confirm: t("account.sharing.stop"),
      danger: true,
    });
    if (!agreed) return;
    await api(`${filing.url}/shares/${id}`, { method: "DELETE" });
    return t("account.sharing.stopped", { name });
  };
  const online = view.watching.some((person) => person.id === id);
  return entry(
    [named(caseworker), online && tag("success", t("account.online"))],
    [t("account.sharing.caseworker", { date: formatDay(since) })],
    outcome.button(naming("account.sharing.stop", name), stop, "button small", `share-${id}`),
  );
}

/** @param {Filing} filing @param {Reading} reading */
function readingEntry(filing, { by, kind, detail, at }) {
  const what = t(`account.reading.${kind}`, { label: filing.layout.label(detail) });
  return entry(what, [`${named(by)} · ${formatMoment(at)}`]);
}
