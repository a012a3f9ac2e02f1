/** Where the page brings up saved details: to use them, to save them, or because an agent asks. */

/** @import { ProfileRequest } from "../shared/types.js" */
/** @import { Filing } from "../filing/filing.js" */
import { toast } from "../filing/toast.js";
import { announce } from "../shared/announce.js";
import { openDialog } from "../shared/dialog.js";
import { h, redraw } from "../shared/dom.js";
import { formatAuthor } from "../shared/format.js";
import { t } from "../shared/messages.js";
import { button, notice } from "../shared/widgets.js";
import { askConsent } from "./consent.js";
import { closeWithRequest, labelAndAnswer, loadLooks } from "./parts.js";

/** A banner and not a dialog, so that an agent cannot take the keyboard from someone typing.
 * @param {Filing} filing */
export async function banner(filing) {
  await loadLooks();
  const element = h("div", { id: "profile-banner" });
  let dismissed = false;

  async function use() {
    const result = await filing.run({ type: "apply_profile" });
    if (!result) return;
    const count = result.proposals.length;
    toast(count ? t("profile.used", { count }) : t("profile.unfit"), count ? "success" : "error");
    dismiss();
  }

  function dismiss() {
    dismissed = true;
    focusHeading();
    filing.refresh();
  }

  const offer = () =>
    notice(
      "info",
      t("profile.offer"),
      h(
        "div",
        { class: "cluster" },
        button(t("profile.offer.yes"), use, "button small"),
        button(t("profile.offer.no"), dismiss, "button quiet small"),
      ),
    );
  filing.watch(({ profile, finish }) => {
    const request = profile?.request;
    const useful = Boolean(profile?.fillable) && !dismissed && !finish.certified;
    redraw(element, [request, useful], () =>
      request ? asking(filing, request) : useful && offer(),
    );
    element.hidden = !request && !useful;
  });
  return element;
}

/** @param {Filing} filing @param {ProfileRequest} request */
function asking(filing, request) {
  const words = t(`${request.kind}.asked`, { author: formatAuthor(request.by) });
  announce(words);
  const review = () =>
    filing.attempt(async () =>
      request.entries ? confirmUse(filing, request) : askConsent(filing, request.id),
    );
  return notice(
    "waiting",
    words,
    h(
      "div",
      { class: "cluster" },
      button(t("profile.request.review"), review, "button small"),
      button(t("profile.request.no"), () => reply(filing, request, false), "button quiet small"),
    ),
  );
}

/** @param {Filing} filing @param {ProfileRequest} request @param {boolean} approve */
async function reply(filing, { id }, approve) {
  const result = await filing.run({ type: "answer_profile_request", request: id, approve });
  if (result) toast(t(approve ? "profile.allowed" : "profile.declined"));
  focusHeading();
}

/** The button that had the focus goes with the banner. */
function focusHeading() {
  document.querySelector("h1")?.focus({ preventScroll: true });
}

/** @param {Filing} filing @param {ProfileRequest} request */
function confirmUse(filing, request) {
  const { layout } = filing;
  const lines = request.entries?.map(({ path, value }) =>
    h("li", null, labelAndAnswer(layout.label(path), layout.format(path, value))),
  );
  const body = [
    h("p", null, t("profile.apply.what")),
    h("ul", { class: "plain rows saved-details" }, lines),
    h(
      "div",
      { class: "cluster" },
      button(t("profile.apply.yes"), () => reply(filing, request, true), "button primary"),
      button(t("profile.request.no"), () => reply(filing, request, false)),
    ),
  ];
  closeWithRequest(filing, openDialog({ title: t("profile.apply.title"), body }), request.id);
}

/** For the last step. @param {Filing} filing */
export async function invitation(filing) {
  await loadLooks();
  const choose = () => filing.attempt(() => askConsent(filing));
  const element = h(
    "section",
    { class: "card stack tight", "aria-labelledby": "profile-invitation" },
    h("h2", { id: "profile-invitation" }, t("profile.invitation.title")),
    h("p", null, t("profile.consent.why")),
    h("div", null, button(t("profile.add"), choose)),
  );
  filing.watch(({ profile }) => {
    element.hidden = !profile?.learnable;
  });
  return element;
}
