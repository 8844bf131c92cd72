// The yardstick for the window's start: an empty window of the same size, which saves its first paint and exits.

#include <QApplication>
#include <QTimer>
#include <QWidget>

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QWidget window;
    window.resize(1280, 800);
    window.show();
    QTimer::singleShot(0, &window,
                       [&] { QApplication::exit(window.grab().save(QApplication::arguments().last()) ? 0 : 1); });
    return QApplication::exec();
}
