/* Tangled from chapters/tools/storage/sha256.nw. Do not edit. */
/* One interface to the SHA-256 of Nettle 3 and Nettle 4. */
#ifndef SHA256_H
#define SHA256_H
#include <nettle/sha2.h>
#include <nettle/version.h>

/* Writes the whole digest of the bytes added to `hash`, and resets `hash`. */
static inline void finish_sha256(struct sha256_ctx *hash,
                                 uint8_t digest[SHA256_DIGEST_SIZE]) {
#if NETTLE_VERSION_MAJOR >= 4
  sha256_digest(hash, digest);
#else
  sha256_digest(hash, SHA256_DIGEST_SIZE, digest);
#endif
}
#endif
