#include "data/store/page_checksums.h"

#include <sqlite3.h>

#include <bit>
#include <cstdint>
#include <cstring>
#include <new>

namespace farlook::sqlite {
namespace {

using PageChecksum = std::uint64_t;

/// Lies just past the system's own file object, whose methods it stands in for.
struct CheckedFile {
    sqlite3_io_methods methods;
    const sqlite3_io_methods* plain;
    bool has_checksums = false;
};

sqlite3_vfs& plain_file_system() {
    static sqlite3_vfs* const plain = sqlite3_vfs_find(nullptr);
    return *plain;
}

/// The offset counts, so that a page in the wrong place fails too.
PageChecksum page_checksum(const char* page, std::size_t size, sqlite3_int64 offset) {
    constexpr PageChecksum odd_multiplier = 0x9E3779B97F4A7C15;
    PageChecksum sum = static_cast<PageChecksum>(offset) + 1;
    for (std::size_t place = 0; place < size; place += sizeof(PageChecksum)) {
        PageChecksum word = 0;
        std::memcpy(&word, page + place, sizeof(word));
        sum = (sum ^ word) * odd_multiplier;
        sum ^= sum >> 32;
    }
    return sum;
}

CheckedFile& checked_file(sqlite3_file* file) {
    return *reinterpret_cast<CheckedFile*>(reinterpret_cast<char*>(file) + plain_file_system().szOsFile);
}

/// Learns from the file's header, as it goes by, whether its pages have room for a checksum.
bool is_page_with_checksum(CheckedFile& file, const char* bytes, int size, sqlite3_int64 offset) {
    constexpr int reserved_space_field = 20;
    constexpr int smallest_page = 512;
    if (offset == 0 && size > reserved_space_field) {
        file.has_checksums = bytes[reserved_space_field] == sizeof(PageChecksum);
    }
    return file.has_checksums && size >= smallest_page && std::has_single_bit(static_cast<unsigned>(size));
}

int read_checked(sqlite3_file* file, void* buffer, int size, sqlite3_int64 offset) {
    const int status = checked_file(file).plain->xRead(file, buffer, size, offset);
    const auto* page = static_cast<const char*>(buffer);
    if ((status != SQLITE_OK && status != SQLITE_IOERR_SHORT_READ) ||
        !is_page_with_checksum(checked_file(file), page, size, offset)) {
        return status;
    }
    const std::size_t content = static_cast<std::size_t>(size) - sizeof(PageChecksum);
    const PageChecksum sum = page_checksum(page, content, offset);
    return std::memcmp(page + content, &sum, sizeof(sum)) == 0 ? status : SQLITE_CORRUPT;
}

int write_checked(sqlite3_file* file, const void* buffer, int size, sqlite3_int64 offset) {
    // The end of the page is reserved for this, so SQLite does not mind the change.
    auto* page = const_cast<char*>(static_cast<const char*>(buffer));
    if (is_page_with_checksum(checked_file(file), page, size, offset)) {
        const std::size_t content = static_cast<std::size_t>(size) - sizeof(PageChecksum);
        const PageChecksum sum = page_checksum(page, content, offset);
        std::memcpy(page + content, &sum, sizeof(sum));
    }
    return checked_file(file).plain->xWrite(file, page, size, offset);
}

int open_checked(sqlite3_vfs* /*system*/, const char* name, sqlite3_file* file, int flags, int* opened_flags) {
    const int status = plain_file_system().xOpen(&plain_file_system(), name, file, flags, opened_flags);
    if (status == SQLITE_OK && (flags & SQLITE_OPEN_MAIN_DB) != 0) {
        auto* checked = new (&checked_file(file)) CheckedFile{*file->pMethods, file->pMethods};
        // Version 3 would let SQLite map the file into memory, past the check.
        checked->methods.iVersion = 2;
        checked->methods.xRead = read_checked;
        checked->methods.xWrite = write_checked;
        file->pMethods = &checked->methods;
    }
    return status;
}

} // namespace

const char* checking_file_system() {
    static const char* const name = [] {
        static sqlite3_vfs checking = plain_file_system();
        checking.zName = "farlook-checked";
        checking.szOsFile += static_cast<int>(sizeof(CheckedFile));
        checking.xOpen = open_checked;
        sqlite3_vfs_register(&checking, 0);
        return checking.zName;
    }();
    return name;
}

void start_page_checksums(const Connection& database) {
    int reserved = sizeof(PageChecksum);
    sqlite3_file_control(database.handle(), "main", SQLITE_FCNTL_RESERVE_BYTES, &reserved);
    // This writes the header, which must come before any other page.
    database.execute("PRAGMA user_version = 0");
}

} // namespace farlook::sqlite
