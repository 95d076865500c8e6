// SPDX-License-Identifier: MIT
pragma solidity 0.8.28;

/// The part of ERC-8004's Identity Registry that Vrai and its owners use, with the same
/// selectors, events and errors. `mint` and `burn` are extras for tests.
contract IdentityRegistry {
    error ERC721NonexistentToken(uint256 tokenId);

    event Transfer(address indexed from, address indexed to, uint256 indexed tokenId);
    event Registered(uint256 indexed agentId, string agentURI, address indexed owner);
    event URIUpdated(uint256 indexed agentId, string newURI, address indexed updatedBy);

    uint256 private nextId;
    mapping(uint256 => address) private owners;
    mapping(uint256 => string) private uris;

    modifier onlyOwnerOf(uint256 id) {
        require(ownerOf(id) == msg.sender, "Not the owner");
        _;
    }

    function register(string calldata uri) external returns (uint256 id) {
        while (owners[nextId] != address(0)) nextId++;
        id = nextId++;
        mint(id, msg.sender, uri);
    }

    function mint(uint256 id, address owner, string calldata uri) public {
        require(owners[id] == address(0), "Already minted");
        move(id, owner);
        uris[id] = uri;
        emit Registered(id, uri, owner);
    }

    function setAgentURI(uint256 id, string calldata uri) external onlyOwnerOf(id) {
        uris[id] = uri;
        emit URIUpdated(id, uri, msg.sender);
    }

    function transferFrom(address, address to, uint256 id) external onlyOwnerOf(id) {
        move(id, to);
    }

    function burn(uint256 id) external onlyOwnerOf(id) {
        move(id, address(0));
    }

    function ownerOf(uint256 id) public view returns (address owner) {
        owner = owners[id];
        if (owner == address(0)) revert ERC721NonexistentToken(id);
    }

    function tokenURI(uint256 id) external view returns (string memory) {
        ownerOf(id);
        return uris[id];
    }

    function move(uint256 id, address to) private {
        emit Transfer(owners[id], to, id);
        owners[id] = to;
    }
}

/// An ERC-1271 wallet that accepts whatever one key signs.
contract Wallet {
    address private immutable signer;

    constructor(address key) {
        signer = key;
    }

    function isValidSignature(bytes32 hash, bytes calldata signature) external view returns (bytes4) {
        address recovered = ecrecover(hash, uint8(signature[64]), bytes32(signature[:32]), bytes32(signature[32:64]));
        return recovered == signer ? this.isValidSignature.selector : bytes4(0xffffffff);
    }
}

/// Gives each key's wallet an address that is known before it is deployed, as ERC-6492 needs.
contract WalletFactory {
    function deploy(address key) external returns (address) {
        return address(new Wallet{salt: 0}(key));
    }
}

/// Answers every call by asking the caller to fetch a URL (ERC-3668, CCIP-read).
contract OffchainContract {
    error OffchainLookup(address sender, string[] urls, bytes callData, bytes4 callback, bytes extraData);

    string[] private urls;

    function pointAt(string calldata url) external {
        urls.push(url);
    }

    fallback() external {
        revert OffchainLookup(address(this), urls, msg.data, msg.sig, "");
    }
}
