"""The official SDK's client, with an agent's token."""

import json
from contextlib import asynccontextmanager

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

VERSIONS = {"auto": "2026-07-28", "legacy": "2025-11-25"}


@asynccontextmanager
async def connected(agent, mode="auto", query="", **options):
    """`agent` is a Client of tests/support/client.py."""
    async with httpx2.AsyncClient(headers=agent.headers, timeout=60) as http:
        transport = streamable_http_client(f"{agent.url}/mcp{query}", http_client=http)
        async with Client(transport, mode=mode, **options) as client:
            assert client.protocol_version == VERSIONS[mode]
            yield client


def output_of(result):
    return json.loads(result.content[0].text)


async def names(client):
    return [tool.name for tool in (await client.list_tools()).tools]
