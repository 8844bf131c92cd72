#include "tests/app/gui/driver/driver.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

#include <QImage>
#include <QProcess>

namespace farlook::gui {

using test::containing;

namespace {

/// Only there so that a hung program fails the test instead of hanging it.
constexpr int hang_limit = 300'000;

/// Runs programs with a home of their own, away from the user's display.
struct Sandbox {
    Sandbox() {
        environment.insert("PATH", qEnvironmentVariable("PATH"));
        environment.insert("LANG", "C.UTF-8");
        environment.insert("HOME", home.path());
        environment.insert("XDG_RUNTIME_DIR", home.path());
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        for (const char* name : {"ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"}) {
            environment.insert(name, qEnvironmentVariable(name));
        }
    }

    void start(QProcess& process, const QString& program, const QStringList& arguments) const {
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        INFO(program.toStdString());
        REQUIRE(process.waitForStarted(hang_limit));
    }

    /// The exit status, and all that it printed.
    std::pair<int, std::string> run(const QString& program, const QStringList& arguments) const {
        QProcess process;
        process.setProcessChannelMode(QProcess::MergedChannels);
        start(process, program, arguments);
        REQUIRE(process.waitForFinished(hang_limit));
        REQUIRE(process.exitStatus() == QProcess::NormalExit);
        return {process.exitCode(), process.readAll().toStdString()};
    }

    QString window = qt(test::build_path("bin/farlook-gui"));
    QTemporaryDir home;
    QProcessEnvironment environment;
};

} // namespace

TEST_CASE_METHOD(Sandbox, "the real program is typed at under Xvfb") {
    QProcess server;
    start(server, "Xvfb", {"-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"});
    const auto stop_server = qScopeGuard([&] {
        server.terminate();
        server.waitForFinished(hang_limit);
    });
    while (!server.canReadLine()) {
        REQUIRE(server.waitForReadyRead(hang_limit));
    }
    environment.insert("DISPLAY", ':' + QString::fromLatin1(server.readLine().trimmed()));
    environment.insert("QT_QPA_PLATFORM", "xcb");
    const auto drive = [&](const QStringList& commands) { REQUIRE(run("xdotool", commands).first == 0); };
    const auto await_title = [&](const QString& pattern) {
        drive({"search", "--sync", "--onlyvisible", "--name", pattern, "windowfocus", "--sync"});
    };

    QProcess program;
    start(program, window, {"--game", "3.6.7"});
    await_title("^Home.*3.6.7");
    drive({"type", "moat\r"});
    await_title("^moat");
    drive({"key", "ctrl+d", "ctrl+k", "type", "cockatrcie\r"});
    await_title("^cockatrice");
    drive({"key", "ctrl+q"});
    REQUIRE(program.waitForFinished(hang_limit));
    CHECK(program.exitStatus() == QProcess::NormalExit);
    CHECK(program.exitCode() == 0);
    CHECK_THAT(file_content(home.filePath(".local/share/farlook/saved.json")), containing("moat"));

    start(program, window, {});
    await_title("^cockatrice.*3.6.7");
    drive({"key", "ctrl+q"});
    CHECK(program.waitForFinished(hang_limit));
}

TEST_CASE_METHOD(Sandbox, "a screenshot has the size and theme asked for, and stores nothing") {
    const QString theme = GENERATE(as<QString>(), "light", "dark");
    const QString file = home.filePath("shot.png");
    CHECK(run(window, {"moat", "--size", "640x800", "--theme", theme, "--screenshot", file}).first == 0);
    const QImage picture(file);
    REQUIRE(picture.size() == QSize(640, 800));
    CHECK(picture.pixelColor(3, 400) == (theme == "dark" ? dark_theme() : light_theme()).page);
    CHECK(!QFile::exists(home.filePath(".local/share/farlook/window.json")));
}

TEST_CASE_METHOD(Sandbox, "bad arguments exit 2 with the nearest choice, even with no display") {
    environment.insert("QT_QPA_PLATFORM", "xcb");
    const auto [arguments, advice] = GENERATE(table<QString, std::string>({{"--game 3.6.8", "3.6.7"},
                                                                           {"--gaem x", "--game"},
                                                                           {"--theme drak", "dark"},
                                                                           {"--size 5", "1280x800"},
                                                                           {"--language xx", "en"},
                                                                           {"moat", "display"}}));
    const auto [status, output] = run(window, arguments.split(' '));
    CHECK(status == 2);
    CHECK_THAT(output, containing(advice));
    CHECK_THAT(run(window, {"--help"}).second, containing("--screenshot"));
}

} // namespace farlook::gui
