#include "app/gui/common/job.h"

#include "model/text/errors.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace farlook::gui {
namespace {

int busy_jobs = 0;

/// Apart from Qt's global pool, which painting uses, and wide enough that a long export holds up no search.
QThreadPool& job_threads() {
    static QThreadPool* const pool = [] {
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(8);
        made->setStackSize(8U * 1024 * 1024);
        return made;
    }();
    return *pool;
}

JobError current_job_error() {
    using Kind = JobError::Kind;
    try {
        throw;
    } catch (const Unsupported& error) {
        return {Kind::Unsupported, error.phrase(), QString::fromStdString(error.field()), error.reason()};
    } catch (const OverBudget& error) {
        return {Kind::OverBudget, error.phrase(), QString::fromStdString(error.field()), error.reason()};
    } catch (const BadInput& error) {
        return {Kind::BadInput, error.phrase(), QString::fromStdString(error.field()), error.reason()};
    } catch (const NotFound& error) {
        return {Kind::NotFound, error.phrase()};
    } catch (const std::exception& error) {
        return {Kind::Other, error.what()};
    }
}

} // namespace

Job::~Job() {
    blockSignals(true);
    set_current(nullptr);
}

void Job::cancel() {
    set_current(nullptr);
}

bool Job::any_busy() {
    return busy_jobs > 0;
}

void Job::wait_for_threads() {
    job_threads().waitForDone();
}

void Job::run(std::function<Delivery(Flag)> work) {
    const auto cancelled = std::make_shared<std::atomic<bool>>(false);
    set_current(cancelled);
    job_threads().start([this, cancelled, work = std::move(work)] {
        if (*cancelled) {
            return;
        }
        Delivery deliver;
        try {
            deliver = work(cancelled.get());
        } catch (const std::exception&) {
            deliver = [this, error = current_job_error()] { emit failed(error); };
        }
        // The flag is set on the interface thread before the job is destroyed, so there it also guards `this`.
        const auto finish = [this, cancelled, deliver] {
            if (!*cancelled) {
                set_current(nullptr);
                deliver();
            }
        };
        QMetaObject::invokeMethod(QCoreApplication::instance(), finish, Qt::QueuedConnection);
    });
}

void Job::set_current(std::shared_ptr<std::atomic<bool>> cancelled) {
    const bool was_busy = busy();
    if (was_busy) {
        *cancelled_ = true;
    }
    cancelled_ = std::move(cancelled);
    if (busy() != was_busy) {
        busy_jobs += busy() ? 1 : -1;
        emit busy_changed(busy());
    }
}

} // namespace farlook::gui
