# Clients that cannot use a server of the user's own, such as one for a model, a tracker or a database.
rules:
  - id: client.connection-refused
    source: python/cpython Lib/urllib, psf/requests, encode/httpx, aio-libs/aiohttp, psycopg/psycopg, redis/redis-py
    literal: [Connection refused, Connect call failed, All connection attempts failed, actively refused it]
    match: '(?:(?:URL|Connect|NewConnection|MaxRetry|ClientConnector|Operational|\.Connection)Error)\b(?:.{0,40}?(?:host=''|to host |server at "|connecting to )(?<server>[\w.-]+(?::\d+)?))?.*(?:Connection refused|Connect call failed|All connection attempts failed|actively refused it)'
    unless: '(?&passed_over)|ProxyError'
    role: symptom
    priority: 11
    nearby: true
    causes: {program.exception: 74, setup.download: 18}
    summary: The program could not connect to {server|a server}, where nothing listens.
    detail: The server is not running, is still starting, has died, or is on another machine or port.
    actions:
      - text: Start the server, and have the job wait until it answers. If it was running, its own log says why it stopped.
      - text: Check the address that the job is given. On a compute node or in a container, localhost is not the machine that you work on.
    samples:
      - 'urllib.error.URLError: <urlopen error [Errno 111] Connection refused>'
      - 'httpx.ConnectError: All connection attempts failed'
      - 'requests.exceptions.ConnectionError: HTTPConnectionPool(host=''localhost'', port=8000): Max retries exceeded with url: /v1 (Caused by NewConnectionError(''[Errno 111] Connection refused''))'
      - 'aiohttp.client_exceptions.ClientConnectorError: Cannot connect to host 127.0.0.1:8000 ssl:default [Connect call failed (''127.0.0.1'', 8000)]'
      - 'redis.exceptions.ConnectionError: Error 111 connecting to localhost:6379. Connection refused.'
      - 'httpx.ConnectError: [WinError 10061] No connection could be made because the target machine actively refused it'
    near_misses:
      - 'ConnectionRefusedError: [Errno 111] Connection refused'
