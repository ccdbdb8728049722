# HTTP clients that cannot fetch something. A server on this machine or its own network is no download, unless it serves a file.
parts:
  own_server: '(?:host=''|://|host )(?:localhost|127\.\d|0\.0\.0\.0|10\.\d+\.\d|192\.168\.|172\.(?:1[6-9]|2\d|3[01])\.|\[?::1)(?!\S*/\S+\.(?:pth?|bin|safetensors|ckpt|onnx|tar|t?gz|zip|npz|parquet)\b)'

rules:
  - id: download.no-network
    source: psf/requests, urllib3/urllib3, python/cpython Lib/urllib, encode/httpx, aio-libs/aiohttp
    literal: [Max retries exceeded with url, '<urlopen error', httpx.Connect, httpcore.Connect, Cannot connect to host,
              'NameResolutionError: ', urllib3.connection.HTTPSConnection]
    match: 'HTTPSConnectionPool\(host=''(?<server>[\w.-]+)''|HTTPConnectionPool\(host=''(?<server>[\w-]+\.[\w.-]+)'', port=80\)|Error: <urlopen error|\bhttp(?:x|core)\.Connect(?:Error|Timeout)\b|Cannot connect to host (?<server>[\w.-]+):443|NameResolutionError: |Error: \(?<urllib3\.connection\.HTTPSConnection'
    unless: '(?&passed_over)|(?&own_server)|thrown while requesting|ConnectError: All connection attempts|(?:ConnectError:|urlopen error) \[(?:Errno (?:61|111)|WinError 10061)\]'
    role: symptom
    priority: 12
    nearby: true
    causes: {setup.download: 88, program.exception: 8}
    summary: The job cannot reach {server|the server that it downloads from}.
    samples:
      - 'requests.exceptions.ConnectionError: HTTPSConnectionPool(host=''example.org'', port=443): Max retries exceeded with url: /a.pt'
      - 'urllib.error.URLError: <urlopen error [Errno -3] Temporary failure in name resolution>'
      - 'httpx.ConnectError: [Errno 101] Network is unreachable'
      - 'httpcore.ConnectTimeout: timed out'
      - 'aiohttp.client_exceptions.ClientConnectorError: Cannot connect to host example.org:443 ssl:default'
      - 'urllib3.exceptions.NameResolutionError: Failed to resolve ''example.org'''
      - 'urllib3.exceptions.NewConnectionError: <urllib3.connection.HTTPSConnection object at 0x7f3a>: Failed to establish a new connection'
    near_misses:
      - 'requests.exceptions.ConnectionError: HTTPConnectionPool(host=''localhost'', port=8000): Max retries exceeded with url: /v1'
      - 'httpx.ConnectError: [Errno 111] Connection refused'
      - 'WARNING: HTTPSConnectionPool(host=''example.org'', port=443): Max retries exceeded with url: /version'

  # The first link of the chain that the rule above ends.
  - id: download.socket-failed
    source: urllib3/urllib3 src/urllib3/util/connection.py, python/cpython Lib/http/client.py
    literal: [Network is unreachable, socket.gaierror, timed out]
    match: 'Error: \[Errno 101\] Network is unreachable|socket\.gaierror: |(?:TimeoutError|socket\.timeout): (?:\[Errno 110\] Connection |The read operation )?timed out'
    after: '[/\\](?:urllib3|httpcore)[/\\]|[/\\]http[/\\]client\.py'
    within: 12
    role: symptom
    priority: 12
    nearby: true
    causes: {setup.download: 74, program.exception: 14}
    samples:
      - |-
        File "/env/site-packages/urllib3/util/connection.py", line 73, in create_connection
        OSError: [Errno 101] Network is unreachable
      - |-
        File "/env/site-packages/urllib3/util/connection.py", line 60, in create_connection
        socket.gaierror: [Errno -2] Name or service not known
      - |-
        File "/env/lib/python3.11/http/client.py", line 286, in _read_status
        TimeoutError: The read operation timed out
    near_misses:
      - 'socket.gaierror: [Errno -2] Name or service not known'

  - id: download.refused
    source: psf/requests, python/cpython Lib/urllib, encode/httpx
    literal: [' Client Error', HTTP Error 40, HTTP Error 410, Client error ']
    match: 'Error: (?:(?<http>40[134]|410) Client Error(?:.{0,60}? for url: https?://(?<server>[\w.-]+))?|HTTP Error (?<http>40[134]|410)|Client error ''(?<http>40[134]|410)[^'']*'' for url ''https?://(?<server>[\w.-]+))'
    unless: '(?&passed_over)|(?&own_server)'
    role: symptom
    priority: 12
    nearby: true
    causes: {setup.download: 86, program.exception: 10}
    summary: 'A download failed: {server|the server} answered with HTTP {http}.'
    detail: The network works, but the address is out of date or needs a login. Running it again will not help.
    actions:
      - if: http == 401|403
        text: Give the job a valid login or token. If the file is public, update the library, whose link may be out of date.
      - if: http == 404|410
        text: Correct the name or the address. If a library chose it, update the library.
      - text: Or fetch the file from another source, and put it where the program looks for it.
    samples:
      - 'requests.exceptions.HTTPError: 403 Client Error: Forbidden for url: https://example.org/a.zip'
      - 'urllib.error.HTTPError: HTTP Error 404: Not Found'
      - 'urllib.error.HTTPError: HTTP Error 410: Gone'
      - 'httpx.HTTPStatusError: Client error ''401 Unauthorized'' for url ''https://example.org/a.zip'''
    near_misses:
      - 'HTTP Error 403: Forbidden'
      - 'requests.exceptions.HTTPError: 404 Client Error: Not Found for url: http://localhost:8000/v1/chat'

  - id: download.interrupted
    source: psf/requests, urllib3/urllib3, python/cpython Lib/urllib, encode/httpx, huggingface/xet-core
    literal: [' Server Error', 429 Client Error, HTTP Error 5, HTTP Error 429, Server error ', Client error '429,
              IncompleteRead, ContentTooShortError, Read timed out, without sending complete message body,
              CAS service error]
    match: 'Error: (?:(?:5\d\d Server|429 Client) Error(?:.{0,60}? for url: https?://(?<server>[\w.-]+))?|HTTP Error (?:5\d\d|429)|(?:Server|Client) error ''(?:5\d\d|429)[^'']*'' for url ''https?://(?<server>[\w.-]+)|.{0,40}?(?:IncompleteRead\(|retrieval incomplete|without sending complete message|CAS service error))|\.IncompleteRead: |(?:Error|Timeout): .{0,30}?HTTPSConnectionPool\(host=''(?<server>[\w.-]+)'', port=\d+\): Read timed out'
    unless: '(?&passed_over)|(?&own_server)|thrown while requesting|Error while downloading from'
    role: symptom
    priority: 13
    causes: {setup.download: 86, program.exception: 10}
    nearby: true
    summary: A download from {server|its server} broke off, or the server was too busy.
    actions:
      - text: 'Run it again: this usually passes. If many ranks download at once, let one do it first.'
    samples:
      - 'requests.exceptions.HTTPError: 503 Server Error: Service Unavailable for url: https://example.org/a.zip'
      - 'huggingface_hub.errors.HfHubHTTPError: 429 Client Error: Too Many Requests for url: https://huggingface.co/api/models/lab/net'
      - 'urllib.error.HTTPError: HTTP Error 502: Bad Gateway'
      - 'urllib.error.HTTPError: HTTP Error 429: Too Many Requests'
      - 'httpx.HTTPStatusError: Server error ''503 Service Unavailable'' for url ''https://example.org/a'''
      - 'httpx.HTTPStatusError: Client error ''429 Too Many Requests'' for url ''https://example.org/a'''
      - 'requests.exceptions.ChunkedEncodingError: (''Connection broken: IncompleteRead(0 bytes read, 100 more expected)'')'
      - 'urllib.error.ContentTooShortError: <urlopen error retrieval incomplete: got only 0 out of 100 bytes>'
      - 'requests.exceptions.ReadTimeout: HTTPSConnectionPool(host=''example.org'', port=443): Read timed out. (read timeout=10)'
      - 'httpx.RemoteProtocolError: peer closed connection without sending complete message body (received 0 bytes, expected 100)'
      - 'RuntimeError: Data processing error: CAS service error : Request failed after 5 retries'
    near_misses:
      - 'HTTP Error 429 thrown while requesting HEAD https://huggingface.co/lab/net/resolve/main/config.json'
      - 'requests.exceptions.HTTPError: 500 Server Error: Internal Server Error for url: http://127.0.0.1:8000/generate'

  - id: download.last-try-failed
    source: programs that count their tries
    literal: [download, fetch]
    match: '(?i)^(?=.*\bfailed\b)(?=.*\b(?<tries>[2-9])/\k<tries>\b).*\b(?:download|fetch)\w*\b.*(?:urlopen error|Connection (?:refused|reset)|timed out)'
    unless: '(?&source_code)|(?&own_server)'
    role: symptom
    priority: 11
    nearby: true
    causes: {setup.download: 72, program.exception: 16}
    samples:
      - 'WARNING download of model.bin failed (3/3): <urlopen error [Errno 111] Connection refused>'
      - 'ERROR fetch attempt 5/5 failed: timed out'
    near_misses:
      - 'WARNING download of model.bin failed (2/3): <urlopen error [Errno 111] Connection refused>'

  - id: download.certificate
    source: python/cpython Modules/_ssl.c, curl/curl, golang/go
    literal: [CERTIFICATE_VERIFY_FAILED, SSL certificate problem, certificate signed by unknown authority]
    match: '(?:Error\b|curl: |fatal: )(?:.{0,80}?host=''(?<server>[\w.-]+)'')?'
    unless: '(?&passed_over)|(?&own_server)|thrown while requesting'
    role: error
    priority: 16
    causes: {setup.download: 96}
    summary: A download failed, because the certificate of {server|the server} could not be verified.
    detail: Either this environment has no current list of authorities, or a proxy signs the traffic with its own.
    actions:
      - if: '!os == windows'
        text: Use the system's list (on Red Hat it is /etc/pki/tls/certs/ca-bundle.crt), or the one for your site's proxy.
        command: export SSL_CERT_FILE=/etc/ssl/certs/ca-certificates.crt REQUESTS_CA_BUNDLE=/etc/ssl/certs/ca-certificates.crt
      - text: Update Python's own list.
        command: python -m pip install -U certifi
      - text: If the server's certificate has expired, fetch the file from another source.
    samples:
      - 'urllib.error.URLError: <urlopen error [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: unable to get local issuer certificate>'
      - 'curl: (60) SSL certificate problem: self-signed certificate in certificate chain'
      - 'Error: pull model manifest: Get "https://example.org/v2": x509: certificate signed by unknown authority'

  - id: download.proxy
    source: urllib3/urllib3, psf/requests, encode/httpx, python/cpython Lib/http/client.py
    literal: [ProxyError, Tunnel connection failed, Unknown scheme for proxy URL]
    match: '\bProxyError: \S|Caused by ProxyError|Error: .{0,30}?(?:Tunnel connection failed|Unknown scheme for proxy)'
    unless: '(?&passed_over)|thrown while requesting'
    role: error
    priority: 16
    nearby: true
    causes: {setup.download: 96}
    summary: A download failed at the proxy that the job was told to use.
    actions:
      - text: Correct or unset these variables in the job. A proxy that works on the login node may not on the others.
        command: env | grep -i _proxy
    samples:
      - 'requests.exceptions.ProxyError: HTTPSConnectionPool(host=''example.org'', port=443): Max retries exceeded with url: /a'
      - 'OSError: Tunnel connection failed: 403 Forbidden'
      - 'ValueError: Unknown scheme for proxy URL URL(''socks://127.0.0.1:7890/'')'

  - id: download.tool-failed
    source: curl/curl, GNU wget, git/git, ollama/ollama, wkentaro/gdown
    literal: [Could not resolve host, unable to resolve host address, 'fatal: unable to access ''',
              The requested URL returned error, 'Error: pull model manifest', Cannot retrieve the public link,
              Too many users have viewed or downloaded]
    match: 'curl: \(6\) Could not resolve host: (?<server>[\w.-]+)|wget: unable to resolve host address .(?<server>[\w.-]+)|fatal: unable to access ''https?://(?:[^@/]*@)?(?<server>[\w.-]+)|curl: \(22\)|Error: pull model manifest|Cannot retrieve the public link|Too many users have viewed'
    unless: '(?&passed_over)|(?&own_server)'
    role: symptom
    priority: 12
    causes: {setup.download: 84}
    samples:
      - 'curl: (6) Could not resolve host: example.org'
      - 'wget: unable to resolve host address ''example.org'''
      - 'fatal: unable to access ''https://example.org/lab/net.git/'': Failed to connect to example.org port 443'
      - 'curl: (22) The requested URL returned error: 404'
      - 'Error: pull model manifest: file does not exist'
      - 'Cannot retrieve the public link of the file. You may need to change'
      - 'Too many users have viewed or downloaded this file recently.'
    near_misses:
      - 'sudo: unable to resolve host gpu07'

  - id: download.bucket-refused
    source: boto/botocore, googleapis/google-auth-library-python
    literal: [NoCredentialsError, DefaultCredentialsError, EndpointConnectionError, when calling the HeadObject,
              when calling the GetObject]
    match: '(?:Credentials|EndpointConnection)Error: \S|An error occurred \((?:40[34]|AccessDenied|NoSuch\w+|ExpiredToken)\)'
    unless: '(?&passed_over)'
    role: symptom
    priority: 12
    nearby: true
    causes: {setup.download: 80, program.exception: 16}
    summary: The job cannot read from its cloud bucket.
    actions:
      - text: Give the job credentials that have not expired, and check the object's name.
    samples:
      - 'botocore.exceptions.NoCredentialsError: Unable to locate credentials'
      - 'google.auth.exceptions.DefaultCredentialsError: Your default credentials were not found.'
      - 'botocore.exceptions.EndpointConnectionError: Could not connect to the endpoint URL: "https://example.org/a"'
      - 'botocore.exceptions.ClientError: An error occurred (403) when calling the HeadObject operation: Forbidden'
      - 'botocore.errorfactory.NoSuchKey: An error occurred (NoSuchKey) when calling the GetObject operation'
