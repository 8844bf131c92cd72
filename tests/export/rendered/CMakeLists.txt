# These run MediaWiki, cmark-gfm and Chromium on the exports.
farlook_test(rendered-export FOLDERS . LIBRARIES farlook-test-samples farlook-test-knowledge farlook-commands
             LibXml2::LibXml2)
