#include "app/gui/shell/tabs.h"

#include "app/gui/browse/destinations.h"
#include "app/gui/common/widgets.h"

#include <QBoxLayout>
#include <QFrame>
#include <QMouseEvent>
#include <QProgressBar>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>
#include <QToolButton>

namespace farlook::gui {

Tabs::Tabs(Session& session, const QJsonObject& state)
    : session_(session),
      bar_(new QTabBar),
      stack_(new QStackedWidget),
      progress_(new QProgressBar),
      progress_delay_(new QTimer(this)) {
    bar_->setObjectName("tabs");
    bar_->setAccessibleName(tr("Tabs"));
    bar_->setTabsClosable(true);
    bar_->setMovable(true);
    bar_->setExpanding(false);
    bar_->setDrawBase(false);
    bar_->setElideMode(Qt::ElideRight);
    bar_->installEventFilter(this);
    QToolButton* more = make_icon_button(Icon::Plus, tr("New tab"));
    auto* strip = new QFrame;
    set_role(strip, "frame");
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(4, 0, 10, 0);
    row->setSpacing(2);
    row->addWidget(bar_);
    row->addWidget(more);
    row->addStretch(1);
    row->addWidget(progress_);
    progress_->setObjectName("progress");
    progress_->setAccessibleName(tr("Working…"));
    progress_->setRange(0, 0);
    progress_->setFixedWidth(80);
    progress_->hide();
    progress_delay_->setSingleShot(true);
    progress_delay_->setInterval(120);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(strip);
    column->addWidget(make_rule());
    column->addWidget(stack_, 1);
    // No view's contents may force the window wider.
    stack_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    const QJsonArray tabs = state["tabs"].toArray();
    for (const auto& tab : tabs) {
        add(tab.toObject(), bar_->count());
    }
    if (tabs.isEmpty()) {
        add({}, 0);
    }
    bar_->setCurrentIndex(state["current"].toInt());
    show_current();
    connect(bar_, &QTabBar::currentChanged, this, &Tabs::show_current);
    connect(bar_, &QTabBar::tabCloseRequested, this, &Tabs::close_tab);
    connect(more, &QToolButton::clicked, this, [this] { open({{"view", "home"}}, true); });
    connect(progress_delay_, &QTimer::timeout, progress_, &QWidget::show);
}

QJsonObject Tabs::state() const {
    QJsonArray tabs;
    for (int index = 0; index < bar_->count(); ++index) {
        tabs.append(at(index).state());
    }
    return {{"tabs", tabs}, {"current", bar_->currentIndex()}};
}

Tab& Tabs::at(int index) const {
    return *bar_->tabData(index).value<Tab*>();
}

Tab& Tabs::current() const {
    return at(bar_->currentIndex());
}

void Tabs::add(const QJsonObject& state, int index) {
    auto* tab = new Tab(session_, state);
    stack_->addWidget(tab);
    const QSignalBlocker quiet(bar_);
    bar_->setTabData(bar_->insertTab(index, {}), QVariant::fromValue(tab));
    connect(tab, &Tab::changed, this, &Tabs::refresh);
}

void Tabs::open(const Place& place, bool new_tab) {
    if (new_tab) {
        add(Tab::state_for(place), bar_->currentIndex() + 1);
        cycle(1);
    } else {
        current().go(place);
    }
}

void Tabs::close_current() {
    close_tab(bar_->currentIndex());
    current().view().setFocus();
}

void Tabs::close_tab(int index) {
    if (bar_->count() == 1) {
        add({}, 1);
    }
    Tab& tab = at(index);
    closed_.append(tab.state());
    bar_->removeTab(index);
    stack_->removeWidget(&tab);
    tab.deleteLater();
    show_current();
}

void Tabs::reopen_closed() {
    if (!closed_.isEmpty()) {
        add(closed_.takeAt(closed_.size() - 1).toObject(), bar_->currentIndex() + 1);
        cycle(1);
    }
}

void Tabs::cycle(int steps) {
    bar_->setCurrentIndex((bar_->currentIndex() + steps + bar_->count()) % bar_->count());
    current().view().setFocus();
}

void Tabs::show_current() {
    current().view();
    stack_->setCurrentWidget(&current());
    refresh();
}

void Tabs::refresh() {
    for (int index = 0; index < bar_->count(); ++index) {
        const QString title = at(index).title();
        if (bar_->accessibleTabName(index) != title) {
            bar_->setAccessibleTabName(index, title);
            bar_->setTabText(index, without_mnemonic(fontMetrics().elidedText(title, Qt::ElideRight, 190)));
            bar_->setTabToolTip(index, "<nobr>" + title.toHtmlEscaped() + "</nobr>");
            bar_->setTabIcon(index, icon_of(icon_for(at(index).place())));
        }
    }
    if (!current().busy()) {
        progress_delay_->stop();
        progress_->hide();
    } else if (!progress_delay_->isActive()) {
        progress_delay_->start();
    }
    emit changed();
}

bool Tabs::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonRelease) {
        const auto* click = static_cast<QMouseEvent*>(event);
        if (const int index = bar_->tabAt(click->position().toPoint());
            index >= 0 && click->button() == Qt::MiddleButton) {
            close_tab(index);
            return true;
        }
    }
    return false;
}

} // namespace farlook::gui
