# These run the real program. The sanitizer build leaves them out, since it cannot start under a memory cap.
farlook_test(limits FOLDERS . LIBRARIES farlook-test-samples util)
add_dependencies(limits-tests farlook)
