"""Chrome's own MCP server, driving a browser of its own, finds the page's tools and runs them."""

import asyncio
import json
import re

from mcp import Client as McpClient
from mcp import StdioServerParameters

from tests.support import needs
from tests.support.browser import FLAGS

PROGRAM = needs.ROOT / "node_modules" / ".bin" / "chrome-devtools-mcp"
START = """async () => {
    const body = JSON.stringify({form: "i-765", cookie: true});
    const reply = await fetch("/api/filings", {method: "POST", body});
    return (await reply.json()).id;
}"""


def devtools():
    if not PROGRAM.exists():
        needs.missing("chrome-devtools-mcp (run npm ci)")
    arguments = [
        "--headless",
        "--isolated",
        f"--executablePath={needs.chromium()}",
        "--categoryExperimentalWebmcp",
        "--no-usage-statistics",
        "--no-performance-crux",
        *(f"--chromeArg={flag}" for flag in FLAGS),
    ]
    quiet = {
        f"CHROME_DEVTOOLS_MCP_NO_{what}": "1" for what in ("UPDATE_CHECKS", "USAGE_STATISTICS")
    }
    return McpClient(StdioServerParameters(command=str(PROGRAM), args=arguments, env=quiet))


async def test_it_lists_and_runs_the_pages_tools(server):
    async with devtools() as browser:

        async def use(tool, **arguments):
            result = await browser.call_tool(tool, {"pageId": 1, **arguments})
            assert not result.is_error, result
            return result.content[0].text

        async def run(name, **arguments):
            return await use("execute_webmcp_tool", toolName=name, input=json.dumps(arguments))

        await use("navigate_page", url=server.url)
        [filing] = re.findall(r"[0-9a-f]{24}", await use("evaluate_script", function=START))
        await use("navigate_page", url=f"{server.url}/f/{filing}")
        async with asyncio.timeout(30):
            while "set-reason-for-applying" not in (listed := await use("list_webmcp_tools")):
                await asyncio.sleep(0.1)
        assert "formspec.field.help" in listed and "withdraw-proposed-change" not in listed

        assert "purpose.reason" in await run("set-reason-for-applying", reason="renewal")
        assert "withdraw-proposed-change" in await use("list_webmcp_tools")
        assert "renewal" in await run("get-proposed-changes")
        assert "immigration file number" in await run(
            "formspec.field.help", path="aNumber", includeContent=True
        )
