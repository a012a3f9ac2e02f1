"""The CPU that each read tool costs on a filled-in I-765: python -m tests.bench.tools"""

import asyncio
import json
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from app.tools.catalogue import envelope
from tests.support.applicants import stem_opt
from tests.support.live import AGENT, Watched, serving

ROUNDS = 200
ARGUMENTS = {
    "path": "eligibility.category",
    "query": "my STEM OPT is ending and I work for an E-Verify employer",
}


async def _filled(service):
    """Half of the answers are accepted and the rest wait for review. The profile is not empty."""
    watched, answers = await Watched.start(service, "i-765", checking=False), stem_opt()
    half = len(answers) // 2
    await watched.answer(**dict(list(answers.items())[:half]))
    for key, value in list(answers.items())[half:]:
        await watched.do("propose", AGENT, path=key, value=value)
    await watched.do("save")
    offers = (await service.profiles.describe(watched.filing, "en"))["offers"]
    await service.profiles.learn(watched.filing, watched.applicant, [o["path"] for o in offers])
    return watched.filing


async def _measure(data_dir, rounds):
    medians = {}
    async with serving(data_dir) as service:
        filing, desk = await _filled(service), service.desk
        for toolset in ("guided", "assist-all"):
            for tool in await desk.list_tools(filing, AGENT, toolset):
                if not tool["annotations"]["readOnlyHint"]:
                    continue
                name, times = tool["name"], []
                arguments = {key: ARGUMENTS[key] for key in tool["inputSchema"].get("required", ())}
                for _ in range(rounds):
                    start = time.process_time()
                    result = await desk.call_tool(filing, AGENT, toolset, name, arguments, "http")
                    envelope(name, result)
                    times.append(time.process_time() - start)
                    assert not result["isError"], result
                medians[name] = round(median(times) * 1000, 2)
    return medians


def measure(rounds=ROUNDS) -> dict:
    """Medians, from the call reaching the shared command path to its result being encoded."""
    with TemporaryDirectory() as folder:
        medians = asyncio.run(_measure(Path(folder) / "data", rounds))
    return {"slowest_read_tool_ms": max(medians.values()), "median_ms": medians}


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
