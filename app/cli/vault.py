"""`ombuds vault`: serve the document vault alone."""

from typing import Annotated

import typer

from app.cli.options import fail


def vault(
    allow_origin: Annotated[
        list[str],
        typer.Option(
            envvar="OMBUDS_VAULT_ALLOW_ORIGIN",
            help="The origin of a form server that may embed the vault. May be repeated.",
        ),
    ] = ["http://localhost:8000"],  # noqa: B006
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535, help="The port to listen on.")] = 8001,
) -> None:
    """Serve the document vault alone. Give it a host name that the form does not use."""
    import uvicorn

    from app.web.vault import vault_app

    try:
        app = vault_app(allow_origin)
    except ValueError as error:
        fail(error)
    typer.echo(f"The vault may be embedded by {', '.join(allow_origin)}")
    uvicorn.run(app, host=host, port=port, access_log=False, server_header=False)
