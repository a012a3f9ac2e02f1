FROM caddy:2 AS proxy
RUN chown -R 10002:10002 /data /config
COPY deploy/Caddyfile /etc/caddy/Caddyfile
USER 10002:10002

FROM python:3.12-slim AS build
RUN python -m venv /opt/ombuds
WORKDIR /source
COPY requirements.txt .
RUN /opt/ombuds/bin/pip install --no-cache-dir --no-deps -r requirements.txt
COPY pyproject.toml README.md ./
COPY app app
COPY forms forms
COPY frontend frontend
COPY migrations migrations
RUN /opt/ombuds/bin/pip install --no-cache-dir --no-deps .

FROM python:3.12-slim AS app
RUN useradd --uid 10001 --user-group ombuds && install -d -o ombuds -g ombuds -m 700 /data
COPY --from=build /opt/ombuds /opt/ombuds
ENV PATH=/opt/ombuds/bin:$PATH PYTHONUNBUFFERED=1 OMBUDS_DATA_DIR=/data OMBUDS_HOST=0.0.0.0
USER 10001:10001
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["ombuds", "serve"]
