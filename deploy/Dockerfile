# Build from the repository's root: docker build -f deploy/Dockerfile .
FROM python:3.13-slim

RUN --mount=type=bind,target=/source \
    pip install --no-cache-dir --constraint /source/requirements.txt "/source[postgres]" \
    && useradd --system sleepingqueens \
    && install -d -o sleepingqueens -m 700 /data

USER sleepingqueens
ENV SLEEPINGQUEENS_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
STOPSIGNAL SIGINT
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["sleepingqueens"]
CMD ["serve", "--host", "0.0.0.0"]
