"""What Chromium really speaks, through speech-dispatcher and espeak-ng."""

import os
import subprocess

import pytest

from tests.support.phone import ARGUMENTS, Phone, find_chromium
from tests.support.shady_table import start_as_ann

LISTEN = """{
  const speak = speechSynthesis.speak.bind(speechSynthesis);
  window.heard = [];
  speechSynthesis.speak = (line) => {
    line.onstart = () => heard.push([line.text, line.voice.localService, performance.now()]);
    speak(line);
  };
}"""


@pytest.fixture
def speaking_browser(browser, tmp_path):
    """Its sound goes nowhere."""
    config = tmp_path / "config"
    config.mkdir()
    (config / "speechd.conf").write_text(
        'AudioOutputMethod "libao"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
    )
    (tmp_path / ".libao").write_text("default_driver=null\n")
    socket = tmp_path / "speech"
    env = {**os.environ, "HOME": str(tmp_path), "SPEECHD_ADDRESS": f"unix_socket:{socket}"}
    command = ["speech-dispatcher", "-s", "-t", "0", "-C", config, "-S", socket]
    server = subprocess.Popen(command, env=env)
    kind, arguments = browser.browser_type, [*ARGUMENTS, "--enable-speech-dispatcher"]
    speaking = kind.launch(executable_path=find_chromium(kind), args=arguments, env=env)
    yield speaking
    speaking.close()
    server.terminate()
    server.wait()


@pytest.mark.browser
@pytest.mark.thorough
def test_the_right_lines_are_spoken_at_the_right_moments(speaking_browser, host):
    ann = Phone(speaking_browser)
    ann.context.add_init_script(LISTEN)
    start_as_ann(ann.open(host.url))
    ann.page.wait_for_function("speechSynthesis.getVoices().length")
    ann.tap("Menu", "More", "Timer", "Speak for the table", "Back", "Back")
    ann.tap("Start 10 seconds", "My Ambush").sees("Tap the card").tap("Dog 8")
    heard = [line for line in ann.page.evaluate("heard") if line[0].strip() not in ("", "Ready!")]
    verdict = "It works! Bo gives Ann the pet on the card."
    assert [words for words, *_ in heard] == ["10 seconds.", "Three", "Two", "One", verdict]
    assert all(is_local for _, is_local, _ in heard)
    assert [round((at - heard[-1][2]) / 1000) for *_, at in heard[1:]] == [-3, -2, -1, 0]
