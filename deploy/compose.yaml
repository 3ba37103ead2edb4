# The site on PostgreSQL, for nginx on the same machine. Put SITE_NAME and DATABASE_PASSWORD
# (letters and digits, since it goes into a URL) in deploy/.env.
name: sleepingqueens

services:
  site:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [serve, --host, 0.0.0.0, --workers, "2"]
    environment:
      DATABASE_URL: postgres://sleepingqueens:${DATABASE_PASSWORD:?}@database/sleepingqueens
      SLEEPINGQUEENS_HTTPS: "true"
      SLEEPINGQUEENS_PUBLIC_URL: https://${SITE_NAME:?}
      # Seen from the container, nginx is at this network's gateway.
      SLEEPINGQUEENS_PROXY_ADDRESSES: 172.29.84.1
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: sleepingqueens
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sleepingqueens]
      interval: 5s
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.84.0/24
          gateway: 172.29.84.1

volumes:
  data:
  database:
