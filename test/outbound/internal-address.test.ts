import { expect, test } from 'vitest';
import { isInternalAddress } from '../../sdk/src/network/internal-address.ts';

test.each(
  Object.entries({
    loopback: ['127.0.0.1', '127.255.255.254', '::1'],
    unspecified: ['0.0.0.0', '0.1.2.3', '::'],
    private: ['10.0.0.1', '172.16.0.0', '172.31.255.255', '192.168.1.1', 'fd12::1', 'fec0::1'],
    'link-local': ['169.254.0.1', 'fe80::1', 'fe80::1%eth0'],
    'carrier and platform': ['100.64.0.1', '168.63.129.16'],
    'multicast and reserved': ['224.0.0.1', '255.255.255.255', '198.18.0.1', 'ff02::1', '2001:db8::1'],
    'IPv4 within IPv6': ['::ffff:10.0.0.1', '::ffff:7f00:1', '::7f00:1', '64:ff9b::a00:1', '64:ff9b:1::1'],
    tunnelled: ['2002:a00:1::1', '2001::1'],
    malformed: ['', 'example.com', '0x8.8.8.8', '134744072', '[::1]'],
  }),
)('%s addresses are internal', (_, addresses) => {
  expect(addresses.filter((address) => !isInternalAddress(address))).toEqual([]);
});

test.each(['8.8.8.8', '172.15.255.255', '172.32.0.0', '2606:4700::1', '::ffff:8.8.8.8', '64:ff9b::808:808'])(
  '%s is public',
  (address) => {
    expect(isInternalAddress(address)).toBe(false);
  },
);
