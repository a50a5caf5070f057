"""WebKitGTK on a display of its own, driven over the W3C WebDriver protocol."""

import contextlib
import http.client
import json
import os
import signal
import socket
import subprocess
import time

PATIENCE_SECONDS = 60

# The protocol's names for a found element, and for keys that are no letters.
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
CONTROL = "\ue009"
ENTER = "\ue007"
RIGHT = "\ue014"


class DriverError(Exception):
    pass


def wait_for(read, expected):
    """Reads until the value is the expected one. Meanwhile the driver may be starting, or the page loading."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with contextlib.suppress(DriverError, ConnectionRefusedError):
            if read() == expected:
                return
        time.sleep(0.05)
    actual = read()
    assert actual == expected, f"{actual!r} never became {expected!r}"


@contextlib.contextmanager
def running(command, **options):
    """Ends the program afterwards, with everything that it has started."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextlib.contextmanager
def virtual_display():
    # Xvfb picks a free display, and prints its number when it is ready.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp", "-noreset"]
    with running(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{int(server.stdout.readline())}"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextlib.contextmanager
def open_webkit(home, width, is_dark):
    """A window with empty storage. What it downloads goes into `home`."""
    with virtual_display() as display:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "DISPLAY": display,
            "GTK_THEME": "Adwaita:dark" if is_dark else "Adwaita",
            # There is no desktop and no graphics card to talk to.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        port = free_port()
        with running(["WebKitWebDriver", f"--port={port}"], env=environment):
            wait_for(lambda: send(port, "GET", "/status")["ready"], True)
            window = WebKit(port, home)
            window.resize(width)
            yield window


def send(port, method, path, body=None):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=2 * PATIENCE_SECONDS)
    with contextlib.closing(connection):
        connection.request(method, path, None if body is None else json.dumps(body))
        response = connection.getresponse()
        value = json.load(response)["value"]
    if response.status != 200:
        raise DriverError(f"{value['error']}: {value['message']} ({path} {body})")
    return value


class WebKit:
    """One window. Elements are named by CSS selectors, and each is waited for."""

    def __init__(self, port, downloads):
        self.port = port
        self.downloads = downloads
        capabilities = {"alwaysMatch": {"timeouts": {"implicit": PATIENCE_SECONDS * 1000}}}
        self.session = send(port, "POST", "/session", {"capabilities": capabilities})["sessionId"]

    def command(self, name, **body):
        return send(self.port, "POST", f"/session/{self.session}/{name}", body)

    def resize(self, width):
        self.command("window/rect", width=width, height=1000)
        self.wait_for_value("innerWidth", width)

    def open(self, address):
        self.command("url", url=address)

    def evaluate(self, expression, *arguments):
        return self.command("execute/sync", script=f"return {expression}", args=arguments)

    def find(self, selector):
        return self.command("element", using="css selector", value=selector)

    def read(self, selector, expression):
        """The expression calls what was found `element`."""
        return self.evaluate(f"((element) => {expression})(arguments[0])", self.find(selector))

    def click(self, selector):
        def try_to_click():
            # The driver would leave it at the window's edge, under the top bar or the tray.
            self.read(selector, "element.scrollIntoView({ block: 'center' })")
            self.command(f"element/{self.find(selector)[ELEMENT]}/click")
            return True

        wait_for(try_to_click, True)

    def type(self, selector, keys):
        self.command(f"element/{self.find(selector)[ELEMENT]}/value", text=keys)

    def wait_for_value(self, expression, expected):
        wait_for(lambda: self.evaluate(expression), expected)

    def wait_for_property(self, selector, name, expected):
        wait_for(lambda: self.read(selector, f"element.{name}"), expected)

    def wait_for_text(self, selector, text):
        self.wait_for_property(selector, "textContent", text)

    def copied(self, button):
        """Clicks the button, and pastes what it has put on the clipboard."""
        self.click(button)
        self.wait_for_text(button, "Copied")
        self.evaluate("document.body.insertAdjacentHTML('afterbegin', '<textarea id=pasted></textarea>')")
        self.type("#pasted", CONTROL + "v")
        wait_for(lambda: self.read("#pasted", "element.value !== ''"), True)
        return self.read("#pasted", "(element.remove(), element.value)")

    def downloaded(self, button, pattern):
        """Clicks the button, and returns the file with such a name once it is whole."""
        self.click(button)
        wait_for(lambda: any(file.stat().st_size > 0 for file in self.downloads.glob(pattern)), True)
        return next(self.downloads.glob(pattern))
