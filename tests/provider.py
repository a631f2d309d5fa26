"""An OpenID Connect provider on loopback, which signs in whoever `claims` names."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from authlib.oauth2.rfc7636 import create_s256_code_challenge
from joserfc import jwt
from joserfc.jwk import ECKey

CLIENT = {"OIDC_CLIENT_ID": "lithoface", "OIDC_CLIENT_SECRET": "a secret", "OIDC_NAME": "Andes Mining"}


class Provider(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.signing_key = ECKey.generate_key("P-256", {"kid": "first"})
        self.keys = {"keys": [self.signing_key.as_dict(private=False)]}
        self.claims = {"sub": "1001", "preferred_username": "Luz@andes.test", "name": "Luz Quispe"}
        self.asked = {}
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address, url = urlsplit(self.path), self.server.url
        if address.path == "/authorize":
            asked = self.server.asked = dict(parse_qsl(address.query))
            self.send_response(302)
            self.send_header("Location", f"{asked['redirect_uri']}?{urlencode({'code': 'c', 'state': asked['state']})}")
            self.end_headers()
        elif address.path == "/keys":
            self.answer(self.server.keys)
        else:
            endpoints = {"authorization_endpoint": f"{url}/authorize", "token_endpoint": f"{url}/token"}
            signing = {"jwks_uri": f"{url}/keys", "id_token_signing_alg_values_supported": ["ES256"]}
            self.answer({"issuer": url, **endpoints, **signing})

    def do_POST(self):
        form, asked = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode())), self.server.asked
        if create_s256_code_challenge(form["code_verifier"]) != asked["code_challenge"]:
            return self.answer({"error": "invalid_grant"}, 400)
        now = int(time.time())
        claims = {"iss": self.server.url, "aud": "lithoface", "iat": now, "exp": now + 60, "nonce": asked["nonce"]}
        token = jwt.encode({"alg": "ES256", "kid": "first"}, claims | self.server.claims, self.server.signing_key)
        return self.answer({"access_token": "unused", "token_type": "Bearer", "id_token": token})

    def answer(self, content, status=200):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(content).encode())

    def log_message(self, *message):
        pass
