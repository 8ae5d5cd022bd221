/* The one thing that ring needs of the Windows SDK for a check. */
unsigned long _byteswap_ulong(unsigned long value);
