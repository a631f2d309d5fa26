"""A real SMTP server on loopback."""

import email
import email.policy
import socket

from aiosmtpd.controller import Controller


class Mailbox:
    """It has its port from the start, and listens only inside `with`."""

    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.messages, self.recipients = [], []

    def __enter__(self):
        self._server = Controller(
            self, hostname="127.0.0.1", port=self.port, server_hostname="mailbox", ready_timeout=60
        )
        self._server.start()
        return self

    def __exit__(self, *error):
        self._server.stop()

    async def handle_DATA(self, server, session, envelope):
        self.recipients += envelope.rcpt_tos
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"
