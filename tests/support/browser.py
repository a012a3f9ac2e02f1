"""Real Chromium with native WebMCP, for any suite that looks at pages.

A suite's conftest.py imports the fixtures: `from tests.support.browser import chromium, devices`.
Tests that use them are plain functions, since Playwright runs its own event loop.
"""

import json
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import needs

PATIENCE_MS = 15_000
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
# Playwright's own list, less ThirdPartyStoragePartitioning: people's browsers have that, and
# without it a private window gives a frame from another site no storage at all.
DISABLED_FEATURES = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,"
    "SuppressFullscreenFromUnfocusedView,AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)
FLAGS = [
    "--enable-features=WebMCP",
    f"--disable-features={DISABLED_FEATURES}",
    "--no-sandbox",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pings",
]
# Chromium logs these for every refused request and dropped socket, which tests cause on purpose.
NETWORK_NOISE = ("Failed to load resource", "WebSocket connection to")
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`))"""


@pytest.fixture(scope="module")
def chromium():
    """For one module only: while Playwright runs, asyncio tests in the same process cannot."""
    path = needs.chromium()
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path,
            args=FLAGS,
            # People's browsers keep pages for the Back button, so the tests' browser does too.
            ignore_default_args=["--disable-back-forward-cache"],
        )
        yield browser
        browser.close()


class Devices:
    """Each device is a browser context with its own cookies. Options go to `new_context`."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.errors = []

    def laptop(self, **options):
        return self._page(LAPTOP | options)

    def phone(self, **options):
        return self._page(PHONE | options)

    def _page(self, options):
        context = self.browser.new_context(**{"locale": "en-US"} | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("console", self._note_console)
        context.on("weberror", lambda error: self.errors.append(error.error.stack or error.error))
        self.contexts.append(context)
        return context.new_page()

    def _note_console(self, message):
        if message.type == "error" and not message.text.startswith(NETWORK_NOISE):
            self.errors.append(message.text)


@pytest.fixture
def devices(chromium):
    """Fails the test on a console error, an uncaught exception or a CSP violation."""
    made = Devices(chromium)
    yield made
    for context in made.contexts:
        context.close()
    assert made.errors == []


@cache
def _axe_source():
    path = needs.ROOT / "node_modules" / "axe-core" / "axe.min.js"
    return path.read_text() if path.exists() else needs.missing("axe-core (run npm ci)")


def assert_accessible(page, whole_page=True):
    """No axe-core violation (WCAG 2.2 AA and its best practices), and no sideways scrolling."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    violations = page.evaluate(
        """async (whole) => {
            const options = {preload: false, resultTypes: ["violations"], iframes: false,
                             rules: {"target-size": {enabled: true},
                                     ...(whole || {"page-has-heading-one": {enabled: false}})}};
            const {violations} = await axe.run(options);
            return violations.flatMap(({id, nodes}) =>
                nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
        }""",
        whole_page,
    )
    assert violations == []
    overflow = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    assert page.evaluate(overflow) <= 0, "the page scrolls sideways"


class Authenticator:
    """A built-in passkey authenticator for one page. It works on localhost, not on 127.0.0.1."""

    def __init__(self, page, verifies_user=True):
        self.session = page.context.new_cdp_session(page)
        self.session.send("WebAuthn.enable")
        options = {
            "protocol": "ctap2",
            "transport": "internal",
            "hasResidentKey": True,
            "hasUserVerification": True,
            "isUserVerified": verifies_user,
            "automaticPresenceSimulation": True,
        }
        self.id = self.session.send("WebAuthn.addVirtualAuthenticator", {"options": options})

    def credentials(self):
        return self.session.send("WebAuthn.getCredentials", self.id)["credentials"]

    def add(self, credential):
        """Take a passkey from another authenticator, as a synced keychain would."""
        self.session.send("WebAuthn.addCredential", self.id | {"credential": credential})


class Agent:
    """Uses a page as an agent in the browser does: only `getTools` and `executeTool`."""

    def __init__(self, page):
        self.page = page

    def tools(self):
        listed = self.page.evaluate(
            """async () => (await document.modelContext.getTools()).map(
                ({name, title, description, inputSchema, annotations}) =>
                    ({name, title, description, inputSchema, annotations}))"""
        )
        return {tool["name"]: tool for tool in listed}

    def call(self, name, arguments=None):
        self.begin(name, arguments)
        return self.result()

    def begin(self, name, arguments=None):
        """Start a call, once its tool is offered, without waiting for it to end."""
        self.page.evaluate(
            """async ([name, input, patience]) => {
                const context = document.modelContext, deadline = Date.now() + patience;
                let tool;
                while (!(tool = (await context.getTools()).find((each) => each.name === name))) {
                    if (Date.now() > deadline) throw new Error(`${name} is not offered`);
                    await new Promise((resolve) => setTimeout(resolve, 25));
                }
                const control = new AbortController();
                const output = context.executeTool(tool, input, {signal: control.signal});
                output.catch(() => {});
                window.agentCall = {control, output};
            }""",
            [name, arguments or {}, PATIENCE_MS],
        )

    def cancel(self):
        self.page.evaluate("agentCall.control.abort()")

    def result(self):
        return json.loads(self.page.evaluate("agentCall.output"))
