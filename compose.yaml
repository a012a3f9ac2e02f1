# Settings come from .env: start from .env.example. docs/operations.md is the guide.
name: ombuds

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: { driver: local }

x-addresses: &addresses
  OMBUDS_PUBLIC_URL: https://${FORMS_HOST:?set it in .env}
  OMBUDS_VAULT_URL: https://${VAULT_HOST:?set it in .env}

x-ombuds: &ombuds
  <<: *confined
  build: { context: ., target: app }
  user: "10001:10001"
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/healthz')
    interval: 10s
    timeout: 5s
    start_period: 60s

x-app: &app
  <<: *ombuds
  command: [ombuds, serve]
  environment:
    <<: *addresses
    OMBUDS_ORGANISATION: ${ORGANISATION:?set it in .env}
    OMBUDS_RETENTION_DAYS: ${RETENTION_DAYS:-1095}
    OMBUDS_DATABASE_URL: postgresql://ombuds@database/ombuds
    PGPASSWORD: ${DATABASE_PASSWORD:?set it in .env}
    # The apps publish no port, so only this file's containers can reach them.
    OMBUDS_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    OMBUDS_DRAIN_SECONDS: "3"
    OMBUDS_METRICS_HOST: 0.0.0.0
    OMBUDS_METRICS_PORT: "9100"
  # The server key, the blank PDFs and the record of erasures. Both apps need the same ones.
  volumes: ["data:/data"]
  networks: [web, database]
  depends_on:
    database: { condition: service_healthy }
  stop_grace_period: 30s

services:
  database:
    <<: *confined
    image: postgres:17
    user: postgres
    tmpfs: [/tmp, "/var/run/postgresql:mode=1777"]
    shm_size: 128mb
    environment:
      POSTGRES_USER: ombuds
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set it in .env}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes: ["database:/var/lib/postgresql/data"]
    networks: [database]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, ombuds]
      interval: 5s
      start_period: 60s

  app1: *app
  app2: *app

  vault:
    <<: *ombuds
    command: [ombuds, vault, --host, 0.0.0.0, --port, "8000"]
    environment:
      OMBUDS_VAULT_ALLOW_ORIGIN: https://${FORMS_HOST:?set it in .env}
    networks: [vault]

  proxy:
    <<: *confined
    build: { context: ., target: proxy }
    user: "10002:10002"
    cap_add: [NET_BIND_SERVICE]
    environment: *addresses
    # IPv4 only: Docker would pass on IPv6 visitors under one address, and they would share limits.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    volumes: ["certificates:/data", "proxy:/config"]
    networks:
      # The names let `ombuds doctor` reach the proxy from an app's container.
      web: { aliases: ["${FORMS_HOST}", "${VAULT_HOST}"] }
      vault: {}
    depends_on:
      app1: { condition: service_healthy }
      app2: { condition: service_healthy }
      vault: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2020"]
      interval: 10s

networks:
  web: {}
  vault: { internal: true }
  database: { internal: true }

volumes:
  data: {}
  database: {}
  certificates: {}
  proxy: {}
