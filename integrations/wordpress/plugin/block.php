<?php
/** The block. It holds a shortcode's options and pairs, percent-encoded so that no save filter alters them. */

namespace MemoryGames;

defined( 'ABSPATH' ) || exit;

function render_game_block( array $attributes ) {
	$chosen = ( $attributes['options'] ?? array() ) + ( $attributes['suggested'] ?? array() );
	$game   = render( allowed_options( $chosen ), $attributes['pairs'] ?? array() );
	// The theme gives an aligned block its width. Any other would shrink to nothing in a row or a stack.
	$is_wide = in_array( $attributes['align'] ?? '', array( 'wide', 'full' ), true );
	$style   = $is_wide ? '--game-max-width:100%' : 'width:100%;min-width:0';
	return '<div ' . get_block_wrapper_attributes( array( 'style' => $style ) ) . ">$game</div>";
}

/** The editor's script and style are named as such, so no visitor gets them. */
function register_block() {
	$version = config()['version'];
	$needs   = array( 'wp-api-fetch', 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element' );
	wp_register_script( 'memory-games-editor', plugins_url( 'editor.js', __FILE__ ), $needs, $version, true );
	wp_register_style( 'memory-games-editor', plugins_url( 'editor.css', __FILE__ ), array(), $version );
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_game_block' ) );
	add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\describe_site' );
}

function describe_site() {
	$site = array(
		'folder'    => plugins_url( '/', __FILE__ ),
		'version'   => config()['version'],
		'lang'      => str_replace( '_', '-', get_locale() ),
		'canUpload' => current_user_can( 'upload_files' ),
	);
	wp_add_inline_script( 'memory-games-editor', 'window.memoryGamesSite = ' . wp_json_encode( $site ), 'before' );
}
