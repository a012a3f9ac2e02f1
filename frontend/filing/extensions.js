/**
 * Where other features join the filing page. Each entry imports its own module when it is needed,
 * so that none of them weighs on the first load:
 *
 *     async (filing) => (await import("../feature/module.js")).run(filing)
 */

/** @import { Message, Result, Value } from "../shared/types.js" */
/** @import { Filing } from "./filing.js" */

const vault = () => import("../documents/filing-vault.js");

/**
 * Entries in the page's menu. `label` is a key of the message topic `menu`.
 * @type {{label: string, when?: (filing: Filing) => boolean, open: (filing: Filing) => Promise<unknown>}[]}
 */
export const menu = [
  {
    label: "menu.add_device",
    open: async (filing) => (await import("../account/pairing.js")).addDevice(filing),
  },
  {
    label: "menu.devices",
    open: async (filing) => (await import("../account/devices.js")).open(filing),
  },
  {
    label: "menu.sharing",
    open: async (filing) => (await import("../account/sharing.js")).open(filing),
  },
  {
    label: "menu.connect_agent",
    open: async (filing) => (await import("../account/agents.js")).open(filing),
  },
  {
    label: "menu.profile",
    open: async (filing) => (await import("../profile/manage.js")).open(filing),
  },
  {
    label: "menu.response",
    open: async ({ url }) => (await import("../shared/download.js")).download(`${url}/response`),
  },

  { label: "menu.history", open: async (filing) => (await import("./history.js")).open(filing) },
];

/**
 * Pieces that are made once, as soon as `when` holds, and stay. One may return an element for its
 * slot: "banner" is above every step, "aside" under the list of sections, "finish" on the last
 * step above the answers, and "panel" among the status lines of the agent panel. Those of the
 * last two are made when the step or panel first opens. `filing.watch` keeps a piece up to date.
 * @type {{slot: "banner" | "aside" | "finish" | "panel", when?: (filing: Filing) => boolean, create: (filing: Filing) => Promise<Element | undefined | void>}[]}
 */
export const mounted = [
  {
    slot: "finish",
    when: ({ view }) => view.guidance.documents.length > 0,
    create: async (filing) => (await vault()).vaultCard(filing),
  },
  {
    slot: "panel",
    when: ({ view }) => view.guidance.documents.length > 0,
    create: async (filing) => (await vault()).transportLine(filing),
  },
  {
    slot: "banner",
    when: ({ view }) => Boolean(view.profile?.request || view.profile?.fillable),
    create: async (filing) => (await import("../profile/prompts.js")).banner(filing),
  },
  {
    slot: "finish",
    when: ({ view }) => Boolean(view.profile?.learnable),
    create: async (filing) => (await import("../profile/prompts.js")).invitation(filing),
  },
  {
    slot: "banner",
    when: ({ view }) => view.keeping.saved,
    create: async (filing) => {
      await (await import("../account/access.js")).firstNews(filing);
      return (await import("../account/notices.js")).banner(filing);
    },
  },
  {
    slot: "banner",
    when: ({ view }) => view.keeping.shared,
    create: async (filing) => (await import("../account/shared-with.js")).sharedWith(filing),
  },
  { slot: "panel", create: async (filing) => (await import("../account/agents.js")).offer(filing) },
  {
    slot: "banner",
    when: ({ view }) => view.keeping.shared,
    create: async (filing) => (await import("../staff/borrowed-screen.js")).banner(filing),
  },
  {
    slot: "banner",
    when: ({ view }) => view.outdated,
    create: async (filing) => (await import("./upgrade.js")).banner(filing),
  },
];

/**
 * Run after the applicant chooses, on this page, to keep the filing.
 * @type {((filing: Filing) => Promise<unknown>)[]}
 */
export const afterSave = [
  async (filing) => (await import("../account/recovery.js")).afterSaving(filing),
];

/**
 * Run before a call to the named tool goes to the server. A failure does not stop the call.
 * @type {Record<string, (filing: Filing, input: Value, signal?: AbortSignal) => Promise<unknown>>}
 */
export const beforeTool = {
  "run-eligibility-precheck": async (filing) => (await vault()).checkDocuments(filing),
};

/**
 * Run once Exit is confirmed, while the device is still signed in. A failure does not stop it.
 * Exit is on the home page too, where there is no filing.
 * @type {((filing: Filing | null) => Promise<unknown>)[]}
 */
export const beforeExit = [async (filing) => (await vault()).clearUnkept(filing)];

/**
 * Wrapped around certifying. Call `send` with the command, or with one that has more in it, and
 * return its result; or return null if the applicant gave up.
 * @type {((filing: Filing, command: Message, send: (command: Message) => Promise<Result | null>) => Promise<Result | null>)[]}
 */
export const aroundCertify = [
  async (...certifying) => (await import("../account/certify.js")).confirmSigner(...certifying),
];

/**
 * Handlers for further types of socket message.
 * @type {Record<string, (filing: Filing, message: Message) => Promise<unknown>>}
 */
export const socketMessages = {};
